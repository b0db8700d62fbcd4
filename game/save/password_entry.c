/* The ready screen for entering a password. */
#include "entry.h"
#include "password.h"

bool save_ask_password(Text prompt, Text mistyped, void* bytes, uint8_t count) {
    static char letters[SAVE_PASSWORD_LETTERS(SAVE_PASSWORD_BYTES) + 1];
    if (!fits_password(count)) return false;
    letters[0] = 0;
    while (entry_run(prompt, PASSWORD_ALPHABET, letters, SAVE_PASSWORD_LETTERS(count))) {
        if (save_from_password(letters, bytes, count)) return true;
        if (mistyped != NO_TEXT) dialogue_say(mistyped);
    }
    return false;
}
