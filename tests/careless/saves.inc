/* Helpers of game.c for saved games. Their bytes count up from `first`. */
static uint8_t saved[300];
static char password[SAVE_PASSWORD_LETTERS(SAVE_PASSWORD_BYTES) + 1];

static const uint8_t* ramp(uint8_t first, uint16_t count) {
    for (uint16_t n = 0; n != count && n != sizeof saved; ++n) saved[n] = first++;
    return saved;
}

static uint8_t* spoiled(void) {
    memset(saved, 9, sizeof saved);
    return saved;
}

static uint16_t sum_if(bool has_read, uint16_t count) {
    uint16_t sum = 1;
    while (has_read && count) sum += saved[--count];
    return has_read ? sum : 0;
}

/* With the letter at `slip` changed, unless that is past the end. */
static uint16_t through_password(uint8_t first, uint8_t count, uint8_t slip) {
    if (!save_to_password(password, ramp(first, count), count)) return 0;
    if (slip < strlen(password)) password[slip] = password[slip] == 'A' ? 'B' : 'A';
    return sum_if(save_from_password(password, spoiled(), count), count);
}
