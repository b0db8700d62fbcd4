/* A game that makes whichever call the test leaves in `job`. */
#include "assets.h"
#include "job.h"
#include "msx2kit.h"

Job job;

#ifndef __SDCC
void host_puppet_is_at(Job* place);
#endif

static uint8_t make_call(void) {
    switch (job.call) {
        case CALL_WRITE:
            return save_write(job.slot, job.bytes, job.count);
        case CALL_READ:
            return save_read(job.slot, job.bytes, job.count);
        case CALL_STATE:
            return save_slot_state(job.slot, job.count);
        case CALL_ERASE:
            return save_erase(job.slot);
        case CALL_TO_PASSWORD:
            return save_to_password(job.letters, job.bytes, job.count);
        default:
            return save_from_password(job.letters, job.bytes, job.count);
    }
}

void game_start(void) {
#ifndef __SDCC
    host_puppet_is_at(&job);
#endif
    music_play(MUSIC_TUNE);
}

void game_frame(void) {
    if (!job.call) return;
    job.result = make_call();
    job.call = 0;
}
