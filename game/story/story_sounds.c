#include "story.h"

int16_t story_sound_command(uint8_t command) {
    if (command == TUNE_PLAY) music_play((uint8_t)story_argument(0));
    if (command == TUNE_STOP) music_stop();
    if (command == TUNE_JINGLE) music_jingle((uint8_t)story_argument(0));
    if (command == TUNE_SOUND) sound_play((uint8_t)story_argument(0));
    return 0;
}
