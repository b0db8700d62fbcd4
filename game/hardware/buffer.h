/* The one large buffer in RAM. It is the scroller's ring of commands, and is lent out while the scroller is stopped:
 * to the fade for its look-up tables, and to text and window art for theirs. */
#ifndef MSX2KIT_BUFFER_H
#define MSX2KIT_BUFFER_H

#include <stdbool.h>
#include <stdint.h>

#define BUFFER_SIZE 1440
extern uint8_t buffer_ring[BUFFER_SIZE];
extern bool buffer_is_lent;

/* What it held is lost. The preview stops the game if it is lent twice, or if the scroller uses it meanwhile. */
uint8_t* buffer_borrow(void);
void buffer_give_back(void);

#endif
