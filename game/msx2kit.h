/* All that a game calls. The generated "assets.h" names its maps, pictures, sheets, strings, tiles and objects.
 *
 * The number before each call is what it costs in T-states; a frame has 59,736, and docs/api.md has the method.
 * "waits" marks a call that returns some frames later, with game_frame not called meanwhile.
 * A call with a number that names nothing does nothing, and gives 0, false or NO_ACTOR. The preview reports it. */
#ifndef MSX2KIT_H
#define MSX2KIT_H

#include <stdbool.h>
#include <stdint.h>

#include "key_names.h"
#include "vdp.h"

typedef uint8_t Actor;
typedef uint16_t Object; /* OBJECT_map_name: a Tiled object */
typedef uint16_t Text;   /* STRING_name: an entry of [strings] */
typedef uint8_t Window;
typedef int16_t Choice; /* an item of a menu, from 0 */

#define PLAYER 0
#define NO_ACTOR 0xFF
#define NO_SHEET 0xFF
#define MOST_ACTORS 24 /* shots have the 16 numbers after them */
#define NO_MAP 0xFF
#define NO_TEXT 0xFFFF
enum { DOWN, LEFT, RIGHT, UP };

/* ---- Yours to define. Leave out those that you do not need. ---- */

/* Once, with the title still on the screen and no map loaded: the place for New game and Continue. If it loads no map,
 * the first is loaded next. */
void game_after_title(void);
/* A map has been loaded, with its characters, and has yet to be shown. Its tiles, actors and colours can be changed. */
void game_enter_map(uint8_t map);
void game_start(void); /* once, after those, with the map on the screen */
void game_frame(void); /* once a tick, after the player has moved */
/* The player has stepped on an event, or pressed space facing a character, a sign or an event on a solid tile; the
 * object's text has been shown. Or a warp has just loaded its map, which has yet to fade in. */
void game_event(Object object);
/* Two that touch, of groups that hits_between has paired and in its order. Once a tick for each pair, before
 * game_frame. */
void game_hit(Actor actor, Actor other);
/* At every vertical blank from the title on, also while a call waits. It interrupts the game, so it may call only
 * psg_write, the data calls and your own sound code. docs/api.md says how long it may take. */
void game_sound(void);

/* ---- Time and keys: KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SPACE, KEY_M and KEY_RETURN, joined by | for "any of
 * these". Joystick 1 gives the first six, and Esc is KEY_M too. ---- */

/*  waits */ void game_wait(uint16_t ticks); /* actors go on walking, but keys do not move the player */
/*  waits */ void game_wait_for_space(void);
/*    100 */ bool key_held(uint8_t keys);
/*    100 */ bool key_pressed(uint8_t keys); /* in this tick and not in the last */
/* For menus: when pressed, and while held again after 20 ticks and then after every 5. */
/*    250 */ bool key_repeated(uint8_t keys);
/* One key of key_names.h, such as KEYBOARD_F1 or KEYBOARD_Z. */
/*    400 */ bool keyboard_held(uint8_t key);
/*    400 */ bool keyboard_pressed(uint8_t key);
/* The four directions, and the triggers as KEY_SPACE and KEY_M. */
/*    300 */ bool joystick2_held(uint8_t keys);
/*    300 */ bool joystick2_pressed(uint8_t keys);

/* ---- Maps. Columns and rows count 16x16 cells. ---- */

/*  waits */ void map_load(uint8_t map, uint8_t column, uint8_t row); /* the player there, and the map's characters */
/*  waits */ void map_warp(Object to);                                /* the same at an object, fading out and in */
/*  waits */ void map_show(void);                                     /* back from the plain screen, as it was left */
/*    200 */ uint8_t map_current(void);
/* A tile is the ID that Tiled shows, or a TILE_ constant. These concern a cell's top tile, and its ground stays. */
/*   2750 */ uint16_t tile_get(uint8_t column, uint8_t row);
/* Lasts when the map is left. False if the project's changed_cells, over all maps, already differ from the cartridge.
 * A cell that did not differ before costs 92 more for each that does further down or on a later map. */
/*  16350 */ bool tile_set(uint8_t column, uint8_t row, uint16_t tile);
#define NO_TILE 0xFFFF
/*   1400 */ bool tile_is_solid(uint8_t column, uint8_t row); /* true off the map */
/* From the topmost tile that has one, or else 0: TILE_CLASS_name, and the value of TILE_PROPERTY_name. */
/*   8750 */ uint16_t tile_class(uint8_t column, uint8_t row);
/*   8200 */ int16_t tile_property(uint8_t column, uint8_t row, uint16_t property);
/*   2200 */ uint8_t object_column(Object object);
/*   2200 */ uint8_t object_row(Object object);
/*   1000 */ Actor object_actor(Object character);

/* ---- The camera. x and y are the top left corner of the 240x192 view, in map pixels. ---- */

/*    600 */ void camera_follow(Actor actor);          /* it glides there, no faster than [player] speed */
/*   1000 */ void camera_pan_to(int16_t x, int16_t y); /* the same to a fixed place */
/*   2250 */ void camera_cut(void);                    /* skips the glide; the picture then stands for 20 frames */
/* The actor may stray within so many pixels, up to 192 by 128, before the view moves. Both last over maps. */
/*    850 */ void camera_dead_zone(uint8_t width, uint8_t height);
/*    500 */ void camera_lock(bool across, bool down); /* that way it follows nobody; it still pans */
/*    350 */ int16_t camera_x(void);
/*    350 */ int16_t camera_y(void);

/* ---- Actors: up to 24 on a map, the player among them. x and y are a 16x16 box's corner, in map pixels. ---- */

/*  12250 */ Actor actor_create(uint8_t sheet, uint8_t column, uint8_t row); /* lasts until a map is loaded */
/*   2800 */ void actor_remove(Actor actor);
/*   2900 */ void actor_place(Actor actor, int16_t x, int16_t y);
/* Starts a step to the next cell. False if the way is blocked or a step is under way. */
/*   5050 */ bool actor_walk(Actor actor, uint8_t direction);
/* Moves at once, across and then down, as far as it can; the cost is for a pixel each way.
 * False if something was in the way. */
/*   8450 */ bool actor_move(Actor actor, int8_t right, int8_t down);
/*   1000 */ void actor_face(Actor actor, uint8_t direction); /* not during a step */
/*  10750 */ void actor_set_sheet(Actor actor, uint8_t sheet);
/*    650 */ void actor_set_speed(Actor actor, uint8_t pixels); /* a tick: 1 to 16 */
/* Holds one frame of the sheet's row, or turns them: while the actor moves, which is how it starts, or always. */
/*   1200 */ void actor_animate(Actor actor, uint8_t frame);
#define WHILE_MOVING 0xFF
#define ALWAYS 0xFE
/*   1150 */ void actor_set(Actor actor, uint8_t traits, bool on);
#define ACTOR_HIDDEN 0x01
#define ACTOR_SOLID 0x02    /* stops others; on at first */
#define ACTOR_COLLIDES 0x04 /* is stopped by solid tiles and solid actors; on at first */
#define ACTOR_WANDERS 0x08  /* strolls within two cells of where it was put */
#define ACTOR_STEERED 0x10  /* of the player: moves by the keys, and sets off objects; on at first */
/*    200 */ int16_t actor_x(Actor actor);
/*    200 */ int16_t actor_y(Actor actor);
/*    200 */ uint8_t actor_sheet(Actor actor); /* or NO_SHEET, if the number names none; that is no mistake */
/*    550 */ uint8_t actor_facing(Actor actor);
/*    600 */ bool actor_is_walking(Actor actor);
/*   1300 */ bool actor_touches(Actor actor, Actor other);
/*   2350 */ Actor actor_in_front(Actor actor); /* the solid one in the cell that it faces */

/* Starts ANIMATION_name, unless it is playing. One that does not loop stays on its last frame. actor_animate ends it.
 */
/*   2950 */ void actor_play(Actor actor, uint8_t animation);
/*    600 */ bool actor_is_playing(Actor actor);
/* Draws it at this place of the view, wherever it is on the map, until actor_place. It stops being solid. */
/*  12650 */ void actor_fix_to_view(Actor actor, uint8_t x, uint8_t y);

/* ---- Velocity, in sixteenths of a pixel a tick: up to 240 each way. It moves the actor across and then down in every
 * tick without a step. The map's edge stops it, and with ACTOR_COLLIDES so do solid tiles, by its character's box.
 * Other actors do not. Loading a map ends velocity, gravity and groups, the player's too. ---- */

/*   1250 */ void actor_set_velocity(Actor actor, int16_t right, int16_t down); /* it does not turn the actor */
/*    350 */ int16_t actor_velocity_x(Actor actor);
/*    350 */ int16_t actor_velocity_y(Actor actor);
/* Adds 0 to 15 to its velocity down in each tick, up to `fastest`. A floor or a ceiling then sets that to 0. */
/*   1550 */ void actor_set_gravity(Actor actor, uint8_t pull, uint8_t fastest);
/*    250 */ uint8_t actor_blocked(Actor actor); /* the sides on which it was stopped in this tick */
#define BLOCKED_DOWN 0x01
#define BLOCKED_LEFT 0x02
#define BLOCKED_RIGHT 0x04
#define BLOCKED_UP 0x08

/* ---- Shots and hits. ---- */

/* One of up to 16, from a sheet of one sprite; or NO_ACTOR. It moves at the end of each tick, and ends after `life`
 * moves, when the middle of its cell is in a solid tile or off the map, at a side of the view, or past its top or
 * bottom. Until then actor_x, actor_y, actor_sheet, actor_remove and actor_set_group take it. The cost is for a
 * sheet's first shot on a map, which loads its images. */
/*  23050 */ Actor shot_fire(uint8_t sheet, int16_t x, int16_t y, int16_t right, int16_t down, uint8_t life);
/*   1150 */ void actor_set_group(Actor actor, uint8_t group); /* 1 to 15, or 0 for none, as at first */
/* From now on, and on every map, game_hit hears when their members' boxes overlap. Up to 16 pairs of groups. */
/*    400 */ void hits_between(uint8_t group, uint8_t other);

/* ---- Followers: up to four actors that tread in the player's steps, a cell apart, and go along to every map. ---- */

/*  17100 */ bool follower_add(uint8_t sheet);    /* at the back; it shows once it is off the cell of the one ahead */
/*   4100 */ void follower_remove(uint8_t place); /* from 0, behind the player. So does actor_remove */
/*    500 */ Actor follower_actor(uint8_t place); /* on this map, or NO_ACTOR */

/* ---- The status bar. BAR_name is a field of [status_bar]; it shows its value on every map. ---- */

/* For a number, a gauge, an icon or one of a list of texts. The cost is for a value that has not changed. */
/*    350 */ void bar_set(uint8_t field, uint16_t value);
/*   2900 */ void bar_print(uint8_t field, const char* characters); /* ASCII, for a text of ten letters */

/* ---- Dialogue, over the map, the plain screen or other windows. Space turns the page. docs/text.md has more. ---- */

/*  waits */ void dialogue_say(Text text);
/* Gives the index of the choice made. The question may be NO_TEXT. */
/*  waits */ Choice dialogue_choose(Text question, const Text* choices, Choice count);
/* What dialogue_choose gives from now on if the player cancels with KEY_M. At first NO_CANCEL: the key does nothing. */
/*    450 */ void dialogue_on_cancel(Choice result);
#define NO_CHOICE (-1)
#define NO_CANCEL (-2)
/* These three last until they are changed. */
/*    400 */ void dialogue_portrait(uint8_t portrait); /* PORTRAIT_name, or NO_PORTRAIT as at first */
#define NO_PORTRAIT 0xFF
/*    350 */ void dialogue_speed(uint8_t letters_a_second); /* 0 for all at once */
/*    350 */ void dialogue_blip(uint8_t sound);             /* SOUND_name, or NO_SOUND */
#define NO_SOUND 0xFF

/* ---- The story: NODE_title and VARIABLE_name, from its Yarn files. See docs/story.md. ---- */

/*  waits */ void story_run(uint16_t node); /* until it ends */
/*    200 */ void story_stop(void);         /* from a command: ends the nodes that are running */

/* A number, 0 or 1, or a Text. */
/*   1000 */ int16_t story_get(uint16_t variable);
/*   2250 */ void story_set(uint16_t variable, int16_t value);
/* Puts it in a {value} of your own strings, be it a number, a string or a name typed in play. */
/*   2350 */ void story_value(uint8_t value, uint16_t variable);
/*    250 */ void story_keep(void* bytes, uint16_t count); /* for <<save>> and <<load>> to keep too; they must last */
/* Each Tiled object has a flag, which is saved with the world. A chest's or a door's says that it is open. */
/*   4850 */ bool object_flag(Object object);
/*   6000 */ void object_set_flag(Object object, bool on);
/* OBJECT_PROPERTY_name: a number, 0 or 1, an Object or a Text. If the object lacks it, 0, or NO_TEXT for a string. */
/*   7050 */ int16_t object_property(Object object, uint16_t property);

/* ---- What a {value} in a string stands for: VALUE_name. Until it is set it is printed as it is written. ---- */

/*   1050 */ void value_set_number(uint8_t value, int32_t number);
/*    750 */ void value_set_text(uint8_t value, Text text);
/* A name is a C string: ASCII, and in UTF-8 the project's name_letters. It is not copied, so it must last. */
/*    650 */ void value_set_name(uint8_t value, const char* name);
/* Lets the player edit a name of up to 64 letters. False, with the name empty, if they cancel. */
/*  waits */ bool name_enter(Text prompt, char* name, uint8_t letters);
#define NAME_SIZE(letters) (3 * (letters) + 1)

/* ---- Windows of your own, up to eight deep. While any is open the map stands still, and game_frame goes on.
 * A call that loads or clears the screen, or shows a whole picture, forgets them. ---- */

/* x and y count from the corner of the view or the plain screen. NO_WINDOW if it does not fit. */
/*  waits */ Window window_open(uint8_t x, uint8_t y, uint16_t width, uint8_t height);
#define NO_WINDOW 0xFF
/*  waits */ void window_close(Window window); /* and those above it */
/* Here x and y count from 8 pixels inside its corner. Text is wrapped to the window, and ends at its bottom.
 * Nothing is drawn where a later window is in the way. The costs are for ten letters or five digits. */
/*  31300 */ void window_print(Window window, uint8_t x, uint8_t y, Text text);
/*  31050 */ void window_print_name(Window window, uint8_t x, uint8_t y, const char* name);
/* These two end at x = right, or at the window's side if that comes first. */
/*  31250 */ void window_print_right(Window window, uint8_t right, uint8_t y, Text text);
/*  27100 */ void window_print_number(Window window, uint8_t right, uint8_t y, int32_t number);
/*   5850 */ void window_erase(Window window, uint8_t x, uint8_t y, uint8_t width, uint8_t height);
/*   5700 */ void window_clear(Window window);
/*    650 */ void window_ink(Window window, uint8_t entry); /* for what is printed next */
/* In pixels and in lines, with its values, if it is wrapped to `room` pixels. */
/*   6850 */ uint8_t text_width(Text text, uint8_t room);
/*   6650 */ uint8_t text_lines(Text text, uint8_t room);
/*   6100 */ uint8_t text_name_width(const char* name);
/*    350 */ uint8_t text_line_height(void);

/* ---- Menus. Leave at 0 what you do not need. The cursor keys repeat, space chooses and KEY_M cancels. ---- */

typedef struct {
    Choice count;
    const Text* items; /* each is wrapped to its column */
    /* Prints an item of one line, or adds to one of `items`, between these x. The window has the item's ink. */
    void (*draw)(Window window, Choice item, uint8_t left, uint8_t right, uint8_t y);
    bool (*is_enabled)(Choice item); /* others are dim, and cannot be chosen */
    void (*on_point)(Choice item);   /* the cursor has come to it */
    uint8_t columns;                 /* filled row by row */
    uint8_t y;                       /* for menu_choose: what is above this stays, such as a heading */
    uint8_t width;                   /* for dialogue_menu: of an item, if not the widest text's */
    bool must_choose;                /* it cannot be cancelled */
    Choice cursor, first_row;        /* where it starts, and where it is left */
} Menu;

/* These give NO_CHOICE for a cancel. The first fills an open window, and leaves it open. */
/*  waits */ Choice menu_choose(Window window, Menu* menu);
/*  waits */ Choice dialogue_menu(Text question, Menu* menu);

/* ---- The plain screen, 256x192. Each of these leaves the map, which stands still until map_show.
 * The costs are for a line of ten letters or five digits; the command engine finishes in its own time. ---- */

/*  waits */ void screen_clear(void);
/*  waits */ void picture_show(uint8_t picture);    /* where the project file puts it, with its palette */
/*  waits */ void picture_fade_in(uint8_t picture); /* through the mesh, on a cleared screen; space hurries it */
/*  waits */ void picture_fade_out(void);
/*   3800 */ void screen_fill(uint8_t x, uint8_t y, uint16_t width, uint8_t height, uint8_t color);
/*  29100 */ void screen_print(uint8_t x, uint8_t y, Text text);
/*  28400 */ void screen_print_ascii(uint8_t x, uint8_t y, const char* characters);
/*  24800 */ void screen_print_number(uint8_t x, uint8_t y, uint16_t number);

/* ---- Pictures drawn anywhere, in the palette that is up and but for their transparent pixels. x and y are the top
 * left corner, which may be off the screen. The last 12 can be erased, each by its number and its place. They lie
 * beneath open windows. On the map, which stands still until all are erased, they hide the actors that they touch. ----
 */

/*  waits */ void picture_draw(uint8_t picture, int16_t x, int16_t y);
/*  waits */ void picture_erase(uint8_t picture, int16_t x, int16_t y);
/*  waits */ void picture_erase_all(void);
/* The same through the mesh: as a rule in 54 steps, and out in 18. Space hurries them. */
/*  waits */ void picture_seep_in(uint8_t picture, int16_t x, int16_t y, uint8_t frames_a_step);
/*  waits */ void picture_seep_out(uint8_t picture, int16_t x, int16_t y, uint8_t frames_a_step);

/* ---- Actors on the plain screen: up to 12, of 32 sprites in all, each in front of those with higher numbers. They
 * are apart from the map's, and last until the screen is cleared, or a picture is shown or faded. ---- */

typedef uint8_t ScreenActor;
/* It leaves the map. The sheet must be among the `characters` of the picture or map whose palette is up; else NO_ACTOR.
 */
/*  30150 */ ScreenActor screen_actor_create(uint8_t sheet, int16_t x, int16_t y);
/*  12650 */ void screen_actor_remove(ScreenActor actor);
/*    800 */ void screen_actor_place(ScreenActor actor, int16_t x, int16_t y);
/* Walks there by up to `speed` pixels a tick across, and as many up or down. It does not turn. */
/*   1100 */ void screen_actor_glide(ScreenActor actor, int16_t x, int16_t y, uint8_t speed);
/*   1450 */ void screen_actor_face(ScreenActor actor, uint8_t direction);
/*   1800 */ void screen_actor_animate(ScreenActor actor, uint8_t frame);  /* as actor_animate */
/*   4400 */ void screen_actor_play(ScreenActor actor, uint8_t animation); /* as actor_play */
/*    500 */ void screen_actor_hide(ScreenActor actor, bool hidden);
/*    500 */ int16_t screen_actor_x(ScreenActor actor);
/*    500 */ int16_t screen_actor_y(ScreenActor actor);
/*    500 */ bool screen_actor_is_gliding(ScreenActor actor);
/*    500 */ bool screen_actor_is_playing(ScreenActor actor);

/* ---- Jolts, on the map or the plain screen. All stands still meanwhile. ---- */

/* The picture jumps by 0 to 8 pixels each way, and back, every two frames. */
/*  waits */ void screen_shake(uint8_t across, uint8_t down, uint8_t frames);
/*  waits */ void screen_flash(uint8_t red, uint8_t green, uint8_t blue, uint8_t frames); /* levels 0 to 7 */

/* ---- Colours: entries 0 to 15, levels 0 to 7. A map or a picture brings its own. ---- */

/*    450 */ void text_colors(uint8_t ink, uint8_t paper); /* at first the lightest and the darkest entries */
/*  waits */ void palette_set(uint8_t entry, uint8_t red, uint8_t green, uint8_t blue);
/* In seven steps. What is loaded or drawn after a fade out stays dark until the fade in. */
/*  waits */ void palette_fade_out(uint8_t frames_a_step);
/*  waits */ void palette_fade_in(uint8_t frames_a_step);

/* ---- Chance. The same seed gives the same numbers, on the MSX and in the preview. ---- */

/*    100 */ void random_seed(uint16_t seed);
/*    400 */ uint16_t random_next(void);
/*   1550 */ uint8_t random_below(uint8_t limit);

/* ---- Data files: DATA_name, from [code] data. Each has up to 65,535 bytes. ---- */

/*    800 */ uint16_t data_size(uint8_t data);
/*   6150 */ void data_copy(void* to, uint8_t data, uint16_t offset, uint16_t count); /* for 100 bytes */
/* Points into the cartridge, up to the next multiple of 8,192 bytes of the file, until the next call of this header. */
/*   1700 */ const uint8_t* data_at(uint8_t data, uint16_t offset);

/* ---- Sound: MUSIC_name and SOUND_name. It goes on while a call waits; docs/sound.md has what that costs.
 * The costs here are for PSG songs. To silence an FM song takes about 5,000 more. ---- */

/*   8600 */ void music_play(uint8_t music);             /* a song that is playing already goes on */
/*  10000 */ void music_jingle(uint8_t music);           /* plays it once; the song then goes on from where it was */
/*    550 */ void music_fade_out(uint8_t frames_a_step); /* in 15 steps, while the game goes on */
/*   1850 */ void music_stop(void);
/*    400 */ uint8_t music_playing(void); /* the song or the jingle, or NO_MUSIC */
#define NO_MUSIC 0xFF
/* Borrows a PSG channel, unless an effect of higher priority is playing. */
/*   1300 */ void sound_play(uint8_t sound);

/* ---- Saved games, in the cartridge's SRAM or else in a PAC: see docs/saves.md. A map stands still meanwhile. ---- */

#define SAVE_SLOTS 3
#define SAVE_SLOT_SIZE 2000
/* False, with the slot as it was, if there is no memory or no room. */
/*  waits */ bool save_write(uint8_t slot, const void* bytes, uint16_t count);
/* False, with the bytes as they were, unless the slot is SAVE_READY. */
/*  waits */ bool save_read(uint8_t slot, void* bytes, uint16_t count);
/*  waits */ uint8_t save_slot_state(uint8_t slot, uint16_t count);
#define SAVE_NO_MEMORY 0 /* the machine has neither SRAM nor a PAC with room: offer a password */
#define SAVE_EMPTY 1
#define SAVE_OTHER_BUILD 2 /* another build of the game wrote it, or another count of bytes */
#define SAVE_READY 3
/*  waits */ bool save_erase(uint8_t slot);
/* The same three for those bytes and the world: the map, the player's place, followers, and the changed cells of all
 * maps. Reading loads that map, and game_enter_map already sees the bytes. */
/*  waits */ bool save_write_world(uint8_t slot, const void* bytes, uint16_t count);
/*  waits */ bool save_read_world(uint8_t slot, void* bytes, uint16_t count);
/*  waits */ uint8_t save_world_state(uint8_t slot, uint16_t count);

/* ---- Passwords, of 1 to 18 bytes. `letters` is a C string. The costs are for 8 bytes. ---- */

#define SAVE_PASSWORD_BYTES 18
#define SAVE_PASSWORD_LETTERS(count) ((8 * (count) + 20) / 5)
/*  76150 */ bool save_to_password(char* letters, const void* bytes, uint8_t count);
/* False, with the bytes as they were, if it is mistyped or is another game's. */
/*  94400 */ bool save_from_password(const char* letters, void* bytes, uint8_t count);
/* Lets the player spell one out, until it is right or they cancel, which gives false. Either text may be NO_TEXT. */
/*  waits */ bool save_ask_password(Text prompt, Text mistyped, void* bytes, uint8_t count);

/* ---- The hardware. ---- */

/*    300 */ void psg_write(uint8_t number, uint8_t value); /* registers 0 to 13 */
/* Lets you use vdp.h until the tick ends. On a map, put back what you change; scroll.h says where the view is. */
/*  waits */ void vdp_take(void);

#endif
