/* What the password calls share with their screens. */
#ifndef MSX2KIT_PASSWORD_H
#define MSX2KIT_PASSWORD_H

#include "checks.h"
#include "msx2kit.h"

/* Five bits each. 0 and O, and 1 and I, are too much alike. */
#define PASSWORD_ALPHABET "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"

#define fits_password(count) \
    VALID((count) && (count) <= SAVE_PASSWORD_BYTES, "a password holds 1 to 18 bytes, not %d", count)

#endif
