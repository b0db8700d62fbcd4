/* The calls of msx2kit.h about actors on the plain screen, and their tick. */
#include "stage.h"

#include <string.h>

#include "draw.h"
#include "interrupt.h"
#include "picture_tables.h"
#include "world.h"

/* Their numbers are none of the map's actors', so that a call of the wrong kind is reported. */
#define FIRST_NUMBER 0x80

#define PLAYING 0xFD
#define HAS_PLAYED 0xFC
#define has_animation() (it->gait == PLAYING || it->gait == HAS_PLAYED)

StageActor stage_actors[STAGE_MOST_ACTORS];
static StageActor* it;

#define EACH_SLOT for (it = stage_actors; it != stage_actors + STAGE_MOST_ACTORS; ++it)

static bool choose(ScreenActor actor) {
    const uint8_t slot = actor - FIRST_NUMBER;
    return VALID(slot < STAGE_MOST_ACTORS && (it = stage_actors + slot)->part_count, "there is no screen actor %d",
                 actor);
}

/* With its bank switched in. Null if the sheet lacks it. */
static const PoseList* find_poses(uint8_t animation) {
    static Far poses;
    if (!it->animations.bank) return NULL;
    for (const SheetAnimation* entry = (const SheetAnimation*)hw_reach(&it->animations); entry->name != WORLD_NONE;
         ++entry) {
        if (entry->name != animation) continue;
        memcpy(&poses, &entry->poses[it->facing], sizeof poses);
        return (const PoseList*)hw_reach(&poses);
    }
    return NULL;
}

/* Returns how long the frame lasts. */
static uint8_t show_frame(void) {
    if (!has_animation()) {
        it->image = it->facing * it->walk.stride + it->frame;
        return it->walk.ticks;
    }
    const PoseList* list = find_poses(it->animation);
    if (it->frame >= list->count) it->frame = list->count - 1;
    const SheetPose* pose = (const SheetPose*)(list + 1) + it->frame;
    it->image = pose->frame;
    return pose->ticks;
}

static void stand(void) {
    it->image = it->facing * it->walk.stride;
    it->frame = 0;
    it->timer = it->walk.first_ticks;
}

static void turn_frame(void) {
    const uint8_t next = it->frame + 1;
    if (it->gait == PLAYING) {
        const PoseList* list = find_poses(it->animation);
        if (next == list->count && !list->loops) {
            it->gait = HAS_PLAYED;
            return;
        }
        it->frame = next == list->count ? 0 : next;
    } else {
        it->frame = next >= it->walk.frames ? it->walk.first_moving : next;
    }
    it->timer = show_frame();
}

static int16_t towards(int16_t from, int16_t to) {
    const uint8_t speed = it->speed;
    if (from < to) return (uint16_t)(to - from) > speed ? from + speed : to;
    return (uint16_t)(from - to) > speed ? from - speed : to;
}

static void advance(void) {
    if (it->gait == WHILE_MOVING && !it->speed) {
        if (it->frame || it->timer != it->walk.first_ticks) stand();
    } else if (it->gait >= PLAYING && !--it->timer) {
        turn_frame();
    }
    if (!it->speed) return;
    it->x = towards(it->x, it->goal_x);
    it->y = towards(it->y, it->goal_y);
    if (it->x == it->goal_x && it->y == it->goal_y) it->speed = 0;
}

uint8_t stage_end_tick(void) {
    stage_send_sprites();
    interrupt_hold_sound();
    frame_checkpoint_due = !screen_is_in_flux;
    const uint8_t keys = frame_wait_for_keys();
    stage_show_sprites();
    interrupt_play_held_sound();
    EACH_SLOT if (it->part_count) advance();
    return keys;
}

void stage_make_way(void) {
    stage_send_sprites();
    interrupt_hold_sound();
    frame_wait();
    stage_show_sprites();
    interrupt_play_held_sound();
}

void stage_clear(void) {
    memset(stage_actors, 0, sizeof stage_actors);
    screen_has_stage = false;
    interrupt_hold_sound();
    frame_wait();
    vdp_set(8, VDP_SPRITES_OFF);
    interrupt_play_held_sound();
}

/* Returns how many are taken. */
static uint8_t share_out_sprites(void) {
    uint8_t next = 0;
    EACH_SLOT it->first_sprite = next, next += it->sprite_count;
    stage_forget_images();
    return next;
}

/* The sheets are those of the picture or the map whose palette is up. */
static bool find_sheet(uint8_t number, Far* place) {
    memcpy(place, &world_map.sheets, sizeof *place);
    if (screen_is_plain() && screen_picture != NO_PICTURE)
        memcpy(place, &((const WorldPicture*)hw_reach(&world.pictures))[screen_picture].sheets, sizeof *place);
    if (!VALID(number < world.sheet_count, "there is no sheet %d", number) ||
        !VALID(place->bank && ((const SpriteSheet*)hw_reach(place))[number].part_count,
               "sheet %d is not among the `characters` of the picture or the map whose palette is up", number))
        return false;
    const uint16_t offset = WORD_VALUE(place->offset) + number * sizeof(SpriteSheet);
    place->offset.low = offset, place->offset.high = offset >> 8;
    return true;
}

ScreenActor screen_actor_create(uint8_t sheet, int16_t x, int16_t y) {
    static StageActor made;
    static SpriteSheet found;
    memset(&made, 0, sizeof made);
    if (!find_sheet(sheet, &made.parts)) return NO_ACTOR;
    memcpy(&found, hw_reach(&made.parts), sizeof found);
    if (found.parts.bank) memcpy(&made.parts, &found.parts, sizeof(Far)); /* else the sheet begins with its one part */
    memcpy(&made.animations, &found.animations, sizeof(Far));
    memcpy(&made.walk, &found.walk, sizeof made.walk);
    const SheetPart* part = (const SheetPart*)hw_reach(&made.parts);
    for (; made.part_count != found.part_count; ++made.part_count) made.sprite_count += part++->layers;
    made.x = x, made.y = y, made.gait = WHILE_MOVING, made.timer = made.walk.first_ticks;

    plain_enter();
    if (share_out_sprites() + made.sprite_count > STAGE_SPRITES) return NO_ACTOR;
    ScreenActor actor = FIRST_NUMBER;
    for (it = stage_actors; it->part_count; ++it)
        if (++actor == FIRST_NUMBER + STAGE_MOST_ACTORS) return NO_ACTOR;
    memcpy(it, &made, sizeof made);
    share_out_sprites();
    screen_has_stage = true;
    return actor;
}

void screen_actor_remove(ScreenActor actor) {
    if (!choose(actor)) return;
    it->part_count = it->sprite_count = 0;
    share_out_sprites();
}

void screen_actor_place(ScreenActor actor, int16_t x, int16_t y) {
    if (choose(actor)) it->x = x, it->y = y, it->speed = 0;
}

void screen_actor_glide(ScreenActor actor, int16_t x, int16_t y, uint8_t speed) {
    if (!choose(actor) || !VALID(speed, "a speed is 1 or more, not %d", speed)) return;
    it->goal_x = x, it->goal_y = y;
    it->speed = x == it->x && y == it->y ? 0 : speed;
}

void screen_actor_face(ScreenActor actor, uint8_t direction) {
    if (!VALID(direction <= UP, "there is no direction %d", direction) || !choose(actor)) return;
    it->facing = direction;
    show_frame();
}

void screen_actor_animate(ScreenActor actor, uint8_t frame) {
    if (!choose(actor) ||
        !VALID(frame >= ALWAYS || frame < it->walk.frames, "the actor's sheet has no frame %d", frame))
        return;
    if (has_animation()) stand();
    it->gait = frame < ALWAYS ? 0 : frame;
    if (frame < ALWAYS) it->frame = frame;
    show_frame();
}

void screen_actor_play(ScreenActor actor, uint8_t animation) {
    if (!choose(actor) || (it->gait == PLAYING && it->animation == animation) ||
        !VALID(find_poses(animation), "the actor's sheet has no animation %d", animation))
        return;
    it->gait = PLAYING, it->animation = animation, it->frame = 0;
    it->timer = show_frame();
}

void screen_actor_hide(ScreenActor actor, bool hidden) {
    if (choose(actor)) it->is_hidden = hidden;
}

int16_t screen_actor_x(ScreenActor actor) {
    return choose(actor) ? it->x : 0;
}

int16_t screen_actor_y(ScreenActor actor) {
    return choose(actor) ? it->y : 0;
}

bool screen_actor_is_gliding(ScreenActor actor) {
    return choose(actor) && it->speed;
}

bool screen_actor_is_playing(ScreenActor actor) {
    return choose(actor) && it->gait == PLAYING;
}
