/* Battles, turn by turn. The hero's figures are variables of the story, which has the shops and the levels. */
#include "battle.h"

#define SPARK_COST 3
#define HERB_HEALS 30
#define TICKS_TO_READ 70
#define LINE 12

typedef struct {
    uint8_t picture, backdrop;
    Text name;
    int16_t life;
    uint8_t attack, defence, experience, gold;
    bool is_boss;
} Foe;

static const Foe foes[] = {
    {PICTURE_JELLY, PICTURE_FIELD, STRING_JELLY, 12, 4, 2, 5, 8},
    {PICTURE_SHROOM, PICTURE_FIELD, STRING_SHROOM, 18, 5, 4, 9, 14},
    {PICTURE_GULL, PICTURE_FIELD, STRING_GULL, 22, 7, 4, 14, 20},
    {PICTURE_BAT, PICTURE_GROTTO, STRING_BAT, 38, 14, 6, 20, 20},
    {PICTURE_CRAB, PICTURE_GROTTO, STRING_CRAB, 36, 17, 24, 28, 30},
    {PICTURE_ANGLER, PICTURE_GROTTO, STRING_ANGLER, 56, 20, 8, 36, 36},
    {PICTURE_BARON, PICTURE_SHORE, STRING_BARON, 85, 11, 6, 50, 120, true},
    {PICTURE_KING, PICTURE_GROTTO, STRING_KING, 300, 26, 18, 100, 99, true},
};

enum { FIGHT, SPARK, GUARD, HERB, RUN, ORDERS };
static const Text order_names[ORDERS] = {STRING_FIGHT, STRING_SPARK, STRING_GUARD, STRING_HERB, STRING_RUN};

static const Foe* foe;
static int16_t foe_life;
static uint8_t foe_x, foe_y, round_number;
static Window figures, messages;

/* ---- The two windows ---- */

static void show_figure(uint8_t line, Text label, uint16_t variable) {
    window_print(figures, 0, line * LINE, label);
    window_erase(figures, 32, line * LINE, 24, LINE);
    window_print_number(figures, 56, line * LINE, story_get(variable));
}

static void show_figures(void) {
    show_figure(1, STRING_LEVEL, VARIABLE_LEVEL);
    show_figure(2, STRING_LIFE, VARIABLE_LIFE);
    show_figure(3, STRING_MAGIC, VARIABLE_MAGIC);
}

/* Space hurries it. */
static void tell(Text text, int16_t amount) {
    value_set_number(VALUE_AMOUNT, amount);
    window_clear(messages);
    window_print(messages, 0, 0, text);
    uint8_t ticks = TICKS_TO_READ;
    do game_wait(1);
    while (--ticks && !key_pressed(KEY_SPACE));
}

static bool is_possible(Choice order) {
    if (order == SPARK) return story_get(VARIABLE_MAGIC) >= SPARK_COST;
    if (order == HERB) return story_get(VARIABLE_HERBS) > 0;
    return order != RUN || !foe->is_boss;
}

static void draw_herb_count(Window window, Choice order, uint8_t left, uint8_t right, uint8_t y) {
    if (order == HERB) window_print_number(window, (left + right) / 2 + 8, y, story_get(VARIABLE_HERBS));
}

static Menu orders = {.count = ORDERS,
                      .items = order_names,
                      .draw = draw_herb_count,
                      .is_enabled = is_possible,
                      .columns = 2,
                      .must_choose = true};

/* ---- Turns ---- */

static void add_to(uint16_t variable, int16_t amount) {
    story_set(variable, story_get(variable) + amount);
}

/* Give or take a quarter, and 1 at least. */
static int16_t roughly(int16_t amount) {
    return amount < 2 ? 1 : (int16_t)(amount * (6 + random_below(5)) / 8);
}

static void hurt_foe(Text text, uint8_t sound, int16_t damage) {
    sound_play(sound);
    screen_flash(7, 7, sound == SOUND_SPARK ? 0 : 7, 2);
    foe_life -= damage;
    tell(text, damage);
}

static void heal(Text text, int16_t amount) {
    const int16_t lacking = story_get(VARIABLE_MOST_LIFE) - story_get(VARIABLE_LIFE);
    if (amount > lacking) amount = lacking;
    add_to(VARIABLE_LIFE, amount);
    sound_play(SOUND_HEAL);
    show_figures();
    tell(text, amount);
}

static void strike(void) {
    const int16_t attack = story_get(VARIABLE_STRENGTH) + story_get(VARIABLE_WEAPON);
    if (random_below(12)) {
        hurt_foe(STRING_HERO_HITS, SOUND_STRIKE, roughly(attack - foe->defence / 2));
    } else {
        hurt_foe(STRING_HERO_HITS_HARD, SOUND_STRIKE, roughly(2 * attack));
    }
}

/* Returns whether the hero has got away. */
static bool heros_turn(Choice order) {
    switch (order) {
        case FIGHT:
            strike();
            return false;
        case SPARK:
            add_to(VARIABLE_MAGIC, -SPARK_COST);
            show_figures();
            hurt_foe(STRING_HERO_SPARKS, SOUND_SPARK, roughly(10 + 3 * story_get(VARIABLE_LEVEL)));
            return false;
        case GUARD:
            tell(STRING_HERO_GUARDS, 0);
            return false;
        case HERB:
            add_to(VARIABLE_HERBS, -1);
            heal(STRING_HERO_EATS, HERB_HEALS);
            return false;
        default: {
            const bool gets_away = random_below(3) != 0;
            tell(gets_away ? STRING_HERO_RUNS : STRING_HERO_IS_CAUGHT, 0);
            return gets_away;
        }
    }
}

static void miras_turn(void) {
    if (story_get(VARIABLE_LIFE) < story_get(VARIABLE_MOST_LIFE) / 2 && random_below(3)) {
        heal(STRING_MIRA_HEALS, roughly(12));
    } else {
        hurt_foe(STRING_MIRA_HITS, SOUND_BELL, roughly(7));
    }
}

/* A boss rears up in the second of every three rounds, and comes down hard in the third. */
static void foes_turn(bool hero_guards) {
    const uint8_t beat = foe->is_boss ? round_number % 3 : 0;
    if (beat == 1) {
        tell(STRING_FOE_REARS, 0);
        return;
    }
    int16_t force = foe->attack - (story_get(VARIABLE_LEVEL) + story_get(VARIABLE_ARMOUR)) / 2;
    if (beat == 2) force = force * 5 / 2;
    const int16_t damage = roughly(hero_guards ? force / 4 : force), life = story_get(VARIABLE_LIFE);
    story_set(VARIABLE_LIFE, damage < life ? life - damage : 0);
    sound_play(SOUND_HURT);
    screen_shake(beat == 2 ? 8 : 3, beat == 2 ? 4 : 0, 8);
    show_figures();
    tell(STRING_FOE_HITS, damage);
}

static void fight(void) {
    orders.cursor = FIGHT;
    for (round_number = 0; foe_life > 0 && story_get(VARIABLE_LIFE); ++round_number) {
        window_clear(messages);
        const Choice order = menu_choose(messages, &orders);
        if (heros_turn(order)) return;
        if (foe_life > 0 && story_get(VARIABLE_MIRA_HAS_JOINED)) miras_turn();
        if (foe_life > 0) foes_turn(order == GUARD);
    }
}

/* ---- The start and the end ---- */

static void enter(void) {
    music_play(foe->is_boss ? MUSIC_BOSS : MUSIC_BATTLE);
    sound_play(SOUND_ENCOUNTER);
    screen_flash(7, 7, 7, 4);
    palette_fade_out(1);
    picture_show(foe->backdrop);
    foe_x = foe->is_boss ? 104 : 128;
    foe_y = foe->is_boss ? 24 : 48;
    picture_draw(foe->picture, foe_x, foe_y);
    story_value(VALUE_HERO, VARIABLE_NAME);
    value_set_text(VALUE_FOE, foe->name);
    figures = window_open(8, 8, 72, 64);
    window_print(figures, 0, 0, STRING_HERO);
    show_figures();
    messages = window_open(16, 120, 224, 64);
    palette_fade_in(1);
    tell(STRING_APPEARS, 0);
}

static void win(void) {
    music_stop();
    music_jingle(MUSIC_VICTORY);
    picture_seep_out(foe->picture, foe_x, foe_y, 1);
    window_close(messages);
    window_close(figures);
    story_set(VARIABLE_WON_EXPERIENCE, foe->experience);
    story_set(VARIABLE_WON_GOLD, foe->gold);
    story_run(NODE_VICTORY);
}

bool battle(uint8_t picture) {
    const uint8_t maps_music = map_current() == MAP_WORLD ? MUSIC_FIELD : MUSIC_GROTTO;
    for (foe = foes; foe->picture != picture;) ++foe;
    foe_life = foe->life;
    enter();
    fight();
    if (foe_life <= 0) win();
    const bool stands = story_get(VARIABLE_LIFE) != 0;
    if (!stands) tell(STRING_HERO_FALLS, 0);
    palette_fade_out(1);
    map_show();
    music_play(maps_music);
    if (stands) palette_fade_in(1);
    return stands;
}
