/* The story's section of a saved world. */
#include "save_sections.h"
#include "story.h"

void saved_story_write(void) {
    if (!story.code.bank) return;
    section_begin(SECTION_STORY);
    record_write(&story.layout, sizeof story.layout);
    record_write(story_state, WORD_VALUE(story.saved_size));
    section_finish();
}

bool saved_story_differs(void) {
    static Digest layout;
    if (!story.code.bank || !section_find(SECTION_STORY)) return false;
    record_read(&layout, sizeof layout);
    return section_end - record_position != WORD_VALUE(story.saved_size) || !same_digest(layout, story.layout);
}

void saved_story_restore(void) {
    if (!story.code.bank) return;
    story_stopped_level = story_now.level;
    story_forget_tiles();
    story_reset();
    if (!section_find(SECTION_STORY)) return;
    record_position += sizeof story.layout;
    record_read(story_state, WORD_VALUE(story.saved_size));
}
