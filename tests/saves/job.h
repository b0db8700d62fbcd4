/* What a test asks of puppet.c. */
#ifndef SAVES_JOB_H
#define SAVES_JOB_H

#include <stdint.h>

enum { CALL_WRITE = 1, CALL_READ, CALL_STATE, CALL_ERASE, CALL_TO_PASSWORD, CALL_FROM_PASSWORD };

typedef struct {
    uint8_t call, slot;
    uint16_t count;
    uint8_t result;
    char letters[41];
    uint8_t bytes[2002];
} Job;

#endif
