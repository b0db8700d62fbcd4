/* What the native preview checks, at no cost to the cartridge. */
#ifndef MSX2KIT_CHECKS_H
#define MSX2KIT_CHECKS_H

#ifdef __SDCC

#define VALID(condition, otherwise, number) (condition)
#define WARN_UNLESS(condition, otherwise, number) ((void)0)
#define ASSERT(condition, otherwise) ((void)0)
#define SPOIL(array) ((void)0)

#else

#include <string.h>

#include "host.h"

/* Gives the condition. If it is false the game's call is ignored, and the user is told why: a format for the number. */
#define VALID(condition, otherwise, number) \
    ((condition) || (host_ignored("this call does nothing: " otherwise, number), false))
/* For a call that goes on, but not quite as it was asked. */
#define WARN_UNLESS(condition, otherwise, number) ((condition) ? (void)0 : host_ignored(otherwise, number))
#define ASSERT(condition, otherwise) ((condition) ? (void)0 : host_fault(otherwise))
/* So that a use of what it held shows. */
#define SPOIL(array) memset(array, 0xA5, sizeof(array))

#endif

#endif
