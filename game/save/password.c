/* A password is the bytes and their check, masked and cut into letters. The mask does not depend on the bytes, so a
 * wrong letter, or two that are swapped, spoil at most ten bits in a row; and the check misses no such error. */
#include "password.h"

#include "save_check.h"
#include "save_game.h"

#define LETTER_BITS 5

static const char alphabet[] = PASSWORD_ALPHABET;
static const uint8_t bit_masks[] = {0x80, 0x40, 0x20, 0x10, 8, 4, 2, 1};
static uint8_t packed[SAVE_PASSWORD_BYTES + sizeof save_check + 1]; /* the last letter may reach into a further byte */

static void start_check(uint8_t count) {
    save_check = CHECK_START;
    save_check_add(sizeof save_game.game, &save_game.game);
    save_check_add(sizeof save_game.version, &save_game.version);
    if (!save_game.trusts_version) save_check_add(sizeof save_game.code, &save_game.code);
    save_check_add(1, &count);
}

/* So that zeros make no row of A's. */
static void mask(uint8_t count) {
    start_check(count);
    for (uint8_t n = 0; n != count; ++n) {
        save_check_add(1, &n);
        packed[n] ^= (uint8_t)save_check;
    }
}

static void find_check(uint8_t count) {
    start_check(count);
    save_check_add(count, packed);
}

bool save_to_password(char* letters, const void* bytes, uint8_t count) {
    if (!fits_password(count) || !save_game_read()) return false;
    memset(packed, 0, sizeof packed);
    memcpy(packed, bytes, count);
    find_check(count);
    packed[count] = save_check >> 8;
    packed[count + 1] = (uint8_t)save_check;
    mask(count);
    uint8_t bit = 0;
    for (uint8_t left = SAVE_PASSWORD_LETTERS(count); left; --left) {
        uint8_t value = 0;
        for (uint8_t n = 0; n != LETTER_BITS; ++n, ++bit) value += value + !!(packed[bit / 8] & bit_masks[bit % 8]);
        *letters++ = alphabet[value];
    }
    *letters = 0;
    return true;
}

bool save_from_password(const char* letters, void* bytes, uint8_t count) {
    if (!fits_password(count) || !save_game_read()) return false;
    memset(packed, 0, sizeof packed);
    uint8_t bit = 0;
    for (uint8_t left = SAVE_PASSWORD_LETTERS(count); left; --left, ++letters) {
        uint8_t value = 0;
        while (alphabet[value] != *letters)
            if (!alphabet[++value]) return false;
        for (uint8_t n = 1 << (LETTER_BITS - 1); n; n >>= 1, ++bit)
            if (value & n) packed[bit / 8] |= bit_masks[bit % 8];
    }
    mask(count);
    find_check(count);
    if (*letters || packed[count] != save_check >> 8 || packed[count + 1] != (uint8_t)save_check || packed[count + 2])
        return false;
    memcpy(bytes, packed, count);
    return true;
}
