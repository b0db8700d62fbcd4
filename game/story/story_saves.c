#include "story.h"

int16_t story_save_command(uint8_t command) {
    const uint8_t slot = (uint8_t)story_argument(0);
    if (command == SLOT_SAVE) return save_write_world(slot, story_kept_bytes, story_kept_count);
    if (command == SLOT_LOAD) return save_read_world(slot, story_kept_bytes, story_kept_count);
    return save_world_state(slot, story_kept_count) == SAVE_READY;
}
