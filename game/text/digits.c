/* Numbers in decimal, by subtraction: sdcc's division takes four times as long. */
#include "text.h"

static char digits[sizeof "-2147483648"];
static char* end;

static uint16_t add_digit(uint16_t rest, uint16_t power) {
    char digit = '0';
    for (; rest >= power; rest -= power) ++digit;
    *end++ = digit;
    return rest;
}

/* Returns what is left, which is under 10,000. */
static uint16_t add_high_digits(uint32_t rest) {
    static const uint32_t powers[] = {1000000000, 100000000, 10000000, 1000000, 100000, 10000};
    for (const uint32_t* power = powers; power != powers + sizeof powers / sizeof *powers; ++power, ++end)
        for (*end = '0'; rest >= *power; rest -= *power) ++*end;
    return (uint16_t)rest;
}

const char* digits_of(int32_t number) {
    end = digits + 1;
    const uint16_t rest = (uint32_t)number >> 16 ? add_high_digits(number < 0 ? 0 - (uint32_t)number : (uint32_t)number)
                                                 : add_digit((uint16_t)number, 10000);
    const char last = (char)('0' + add_digit(add_digit(add_digit(rest, 1000), 100), 10));
    end[0] = last;
    end[1] = 0;
    char* first = digits + 1;
    while (*first == '0' && first != end) ++first;
    if (number < 0) *--first = '-';
    return first;
}
