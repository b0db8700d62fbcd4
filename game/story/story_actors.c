/* Commands for actors, the camera and cells. */
#include "camera.h"
#include "map.h"
#include "story.h"

#define MOST_WALKS 8

typedef struct {
    Actor actor;
    int16_t across, down; /* cells to go */
} Walk;

static Walk walks[MOST_WALKS];
static uint8_t walk_count;

/* Where `find` has found it, in map pixels. */
static int16_t found_x, found_y;
static Actor found_actor;

static bool find(Object place) {
    static WorldObject object;
    if (!VALID(place == STORY_PLAYER || place >> 8 == world_map_number, "the story names an object that is not here",
               0))
        return false;
    found_actor = place == STORY_PLAYER ? PLAYER : object_actor(place);
    if (found_actor != NO_ACTOR) {
        const ActorState* actor = actor_states + found_actor;
        found_x = (int16_t)(actor->pixels_left ? actor->goal_x : actor->x);
        found_y = (int16_t)(actor->pixels_left ? actor->goal_y : actor->y);
    } else {
        maps_read_object(place, &object);
        found_x = object.column * TILE_SIZE, found_y = object.row * TILE_SIZE;
    }
    return true;
}

/* False if a window of the game's keeps the map still, so that to wait would be in vain. */
static bool pass_a_tick(void) {
    const bool may_wander = actors_may_wander;
    actors_may_wander = false;
    game_wait(1);
    actors_may_wander = may_wander;
    return VALID(screen_shows == SCREEN_MAP, "the story cannot move anything while the map stands still", 0);
}

static bool go_on(Walk* walk) {
    subject = actor_states + walk->actor;
    if (!(subject->flags & ACTOR_USED)) return false;
    if (subject->pixels_left) return true;
    if (!walk->across && !walk->down) return false;
    int16_t* way = walk->across ? &walk->across : &walk->down;
    const uint8_t direction = walk->across ? (*way < 0 ? LEFT : RIGHT) : (*way < 0 ? UP : DOWN),
                  traits = subject->flags;
    actors_set_traits(traits & ~ACTOR_COLLIDES);
    *way = !actors_start_step(direction) ? 0 : *way < 0 ? *way + 1 : *way - 1;
    subject = actor_states + walk->actor;
    actors_set_traits(traits);
    return true;
}

void story_finish_walks(void) {
    for (bool any = walk_count; any;) {
        any = false;
        for (Walk* walk = walks; walk != walks + walk_count; ++walk)
            if (go_on(walk)) any = true;
        if (!pass_a_tick()) break;
    }
    if (walk_count) actors_on_player_placed();
    walk_count = 0;
}

static void make_room_to_walk(Actor actor) {
    for (uint8_t number = 0; number < walk_count; ++number)
        if (walks[number].actor == actor || walk_count == MOST_WALKS) story_finish_walks();
}

static void walk(Actor actor, int16_t across, int16_t down, bool meanwhile) {
    Walk* added = walks + walk_count++;
    added->actor = actor, added->across = across, added->down = down;
    if (!meanwhile) story_finish_walks();
}

static void walk_by(Actor actor, uint8_t direction, int16_t cells) {
    if (direction == LEFT || direction == UP) cells = (int16_t)-cells;
    const bool is_across = direction == LEFT || direction == RIGHT;
    walk(actor, is_across ? cells : 0, is_across ? 0 : cells, story_argument(3));
}

static int16_t cells_in(int16_t pixels) {
    return (pixels + TILE_SIZE / 2) >> 4;
}

/* From the first argument to the second, in cells. */
static int16_t way_across, way_down;

static bool find_way(void) {
    find(story_argument(0));
    way_across = found_x, way_down = found_y;
    if (!find(story_argument(1))) return false;
    way_across = cells_in(found_x - way_across), way_down = cells_in(found_y - way_down);
    return true;
}

/* It stops short of another actor. */
static void walk_to(Actor actor) {
    if (!find_way()) return;
    int16_t* last = way_down ? &way_down : &way_across;
    if (found_actor != NO_ACTOR && *last) *last += *last < 0 ? 1 : -1;
    walk(actor, way_across, way_down, story_argument(2));
}

static void face(Actor actor, uint8_t direction) {
    while (actor_is_walking(actor) && pass_a_tick()) continue;
    actor_face(actor, direction);
    if (!screen_is_plain()) game_wait(1);
}

static void face_to(Actor actor) {
    if (!find_way() || (!way_across && !way_down)) return;
    const bool is_across = (way_across < 0 ? -way_across : way_across) > (way_down < 0 ? -way_down : way_down);
    face(actor, is_across ? (way_across < 0 ? LEFT : RIGHT) : (way_down < 0 ? UP : DOWN));
}

static void wait_for_camera(void) {
    do camera_aim();
    while ((camera_x_axis.step || camera_y_axis.step) && pass_a_tick());
}

void story_pan_back(void) {
    camera_follow(PLAYER);
    wait_for_camera();
    story_staging &= ~STORY_PANNED;
}

static void pan(Object place) {
    if (place == STORY_PLAYER) {
        story_pan_back();
    } else if (find(place)) {
        story_staging |= STORY_PANNED;
        camera_pan_to(found_x - (VIEW_WIDTH - TILE_SIZE) / 2, found_y - (VIEW_HEIGHT - TILE_SIZE) / 2);
        wait_for_camera();
    }
}

static void change_tile(int16_t column, int16_t row, uint16_t tile) {
    if (VALID((uint16_t)(column | row) <= UINT8_MAX, "the map has no such cell", 0) &&
        VALID(tile != STORY_SAME_TILE, "this map has no tile of that name", 0))
        story_lay_tile((uint16_t)(row << 8 | column), tile);
}

static void direct(uint8_t command, Actor actor) {
    if (command == ACT_WALK_BY || command == ACT_WALK_TO) make_room_to_walk(actor);
    if (command == ACT_WALK_BY) walk_by(actor, (uint8_t)story_argument(1), story_argument(2));
    if (command == ACT_WALK_TO) walk_to(actor);
    if (command == ACT_FACE) face(actor, (uint8_t)story_argument(1));
    if (command == ACT_FACE_TO) face_to(actor);
    if (command == ACT_ANIMATE) actor_play(actor, (uint8_t)story_argument(1));
    if (command == ACT_PLACE && find(story_argument(1))) {
        actor_place(actor, found_x, found_y);
        if (actor == PLAYER) camera_cut();
    }
    if (command != ACT_HIDE && command != ACT_SHOW) return;
    actor_set(actor, ACTOR_HIDDEN, command == ACT_HIDE);
    actor_set(actor, ACTOR_SOLID, command == ACT_SHOW);
}

int16_t story_actor_command(uint8_t command) {
    if (!VALID(world_map_number != NO_MAP, "the story needs a map for this: warp to one first", 0)) return 0;
    if (command == ACT_PAN) {
        pan(story_argument(0));
    } else if (command == ACT_TILE) {
        change_tile(story_argument(0), story_argument(1), story_argument(2));
    } else if (find(story_argument(0))) {
        if (command == ACT_TILE_AT) {
            change_tile(cells_in(found_x), cells_in(found_y), story_argument(1));
        } else if (VALID(found_actor != NO_ACTOR, "the story moves object %d, which is no character that is here",
                         story_argument(0))) {
            direct(command, found_actor);
        }
    }
    if (command >= ACT_PLACE && command != ACT_PAN && screen_shows == SCREEN_MAP)
        game_wait(command >= ACT_TILE ? STORY_TICKS_TO_SHOW_CHANGES : 1);
    return 0;
}
