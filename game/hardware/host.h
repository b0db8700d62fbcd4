/* What the runtime, built by the host compiler, asks of the machine that it runs on. */
#ifndef MSX2KIT_HOST_H
#define MSX2KIT_HOST_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Time passes in these calls, and game_interrupt is called from inside them, with interrupts
 * off, whenever interrupts are on and /INT is low. They start off. */
void host_out(uint8_t port, uint8_t value);
void host_out_block(uint8_t port, const uint8_t* bytes, uint16_t count); /* at the pace of OUTI */
uint8_t host_in(uint8_t port);
void host_spend(uint16_t t_states);
void host_set_interrupts(bool on);
void host_halt(void); /* turns interrupts on, and returns after the next one */

bool host_is_50hz(void);
bool host_has_fm(void);     /* whether a YM2413 listens at ports 0x7C and 0x7D */
void host_start_tick(void); /* the tick's keys are about to be read */
/* As the ports give them, but with 1 for pressed. The joysticks are 0 and 1. */
uint8_t host_key_row(uint8_t row);
uint8_t host_joystick(uint8_t number);
void host_checkpoint(void);
/* The table banks, from TABLES_FIRST_BANK on. */
const uint8_t* host_tables(uint32_t* size);
/* The 8 KB of the cartridge's SRAM, or of a PAC; null if the machine has no such thing. */
uint8_t* host_save_memory(bool of_pac);
/* A copy of a bank, which it is a crash to read once it has been recalled. */
const uint8_t* host_lend(const uint8_t* bank);
void host_recall(const uint8_t* copy);
/* Tells the user that a call of theirs does nothing. `why` is a format for the number. */
void host_ignored(const char* why, int number);
/* Ends the run with an error, and does not return. */
void host_fault(const char* message);

#ifdef __cplusplus
}
#endif

#endif
