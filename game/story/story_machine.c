#include "story_machine.h"

#include <string.h>

#include "hardware.h"
#include "world.h"

#define STACK_VALUES 64
#define MOST_FRAMES 24
#define MOST_LEVELS 6
#define STEPS_UNTIL_BUSY 4096
#define MOST_BUSY 245 /* a million steps */

typedef struct {
    uint16_t back, visits;
} Frame;

StoryRun story_now;
uint16_t story_option_texts[STORY_MOST_OPTIONS];
uint16_t story_chance;
uint8_t story_stopped_level, story_fault;

static int16_t stack[STACK_VALUES];
static Frame frames[MOST_FRAMES];
static uint16_t option_addresses[STORY_MOST_OPTIONS];
static bool option_cancels[STORY_MOST_OPTIONS];
static uint16_t steps;

static uint8_t byte_at(uint16_t address) {
    hw_bank(story.code.bank + (uint8_t)(address >> 8) / (BANK_SIZE >> 8));
    return *hw_window(WORD_VALUE(story.code.offset) + address % BANK_SIZE, 1);
}

uint16_t story_word_at(uint16_t address) {
    const uint8_t low = byte_at(address);
    return low | (uint16_t)byte_at(address + 1) << 8;
}

static uint8_t next_byte(void) {
    return byte_at(story_now.next++);
}

static uint16_t next_word(void) {
    story_now.next += 2;
    return story_word_at(story_now.next - 2);
}

static void push(int16_t value) {
    stack[story_now.top++] = value;
}

static int16_t pop(void) {
    return stack[--story_now.top];
}

int16_t story_look_up(uint16_t list, uint16_t key, int16_t otherwise) {
    for (uint16_t left = story_word_at(list); left; --left, list += 4)
        if (story_word_at(list + 2) == key) return (int16_t)story_word_at(list + 4);
    return otherwise;
}

/* ---- Nodes ---- */

static void enter_frame(uint16_t address) {
    if (story_now.depth == MOST_FRAMES) {
        story_fault = STORY_TOO_DEEP;
        return;
    }
    Frame* frame = frames + story_now.depth++;
    frame->back = story_now.next;
    frame->visits = STORY_NO_VARIABLE;
    story_now.next = address;
}

static void leave_frame(void) {
    const Frame* frame = frames + --story_now.depth;
    story_now.next = frame->back;
    if (frame->visits == STORY_NO_VARIABLE) return;
    const int16_t visits = story_read(frame->visits);
    if (visits != INT16_MAX) story_write(frame->visits, visits + 1);
}

static void leave_all_frames(void) {
    while (story_now.depth != story_now.first_depth) leave_frame();
}

void story_begin(uint16_t address, StoryRun* outer) {
    memcpy(outer, &story_now, sizeof story_now);
    story_now.first_depth = story_now.depth;
    story_now.first_option = story_now.option_end;
    story_now.best = 0;
    story_fault = ++story_now.level > MOST_LEVELS ? STORY_TOO_DEEP : STORY_WELL;
    story_now.times_busy = 0;
    enter_frame(address);
}

int16_t story_end(const StoryRun* outer) {
    const int16_t left = story_now.top != outer->top && !story_fault ? pop() : 0;
    memcpy(&story_now, outer, sizeof story_now);
    if (story_stopped_level > story_now.level) story_stopped_level = story_now.level;
    story_fault = STORY_WELL;
    return left;
}

/* ---- Values ---- */

static bool is_spelled(uint16_t text, const char* name) {
    for (uint16_t at = WORD_VALUE(story.spellings); story_word_at(at) != NO_TEXT;) {
        const bool is_it = story_word_at(at) == text;
        const char* letter = name;
        for (at += 2; is_it && byte_at(at) == (uint8_t)*letter; ++at)
            if (!*letter++) return true;
        if (is_it) break;
        while (byte_at(at++)) continue;
    }
    return false;
}

static bool same_string(uint16_t one, uint16_t other) {
    if (one < other) return same_string(other, one);
    if (one < STORY_NAME) return one == other;
    return other < STORY_NAME ? is_spelled(other, story_name(one)) : !strcmp(story_name(one), story_name(other));
}

/* Marsaglia's xorshift of a counter, so that any stirring is safe. */
static uint16_t throw_dice(void) {
    static uint16_t bits;
    bits = story_chance + 0x9E37;
    bits ^= (uint16_t)(bits << 7);
    bits ^= bits >> 9;
    bits ^= (uint16_t)(bits << 8);
    return story_chance = bits;
}

static int16_t combine(uint8_t operation) {
    static int16_t left, right;
    right = pop(), left = pop();
    switch (operation) {
        case STORY_ADD:
            return (int16_t)(left + right);
        case STORY_SUBTRACT:
            return (int16_t)(left - right);
        case STORY_MULTIPLY:
            return (int16_t)(left * right);
        case STORY_DIVIDE:
            return right ? (int16_t)(left / right) : 0;
        case STORY_DIVIDE_DOWN:
            return right ? (int16_t)(left / right - (left % right && (left ^ right) < 0)) : 0;
        case STORY_REMAINDER:
            return right ? (int16_t)(left % right) : 0;
        case STORY_EQUAL:
            return left == right;
        case STORY_LESS:
            return left < right;
        case STORY_GREATER:
            return left > right;
        case STORY_LEAST:
            return left < right ? left : right;
        case STORY_MOST:
            return left > right ? left : right;
        case STORY_RANDOM: {
            const uint16_t span = right < left ? 1 : (uint16_t)(right - left + 1);
            return (int16_t)(left + (span ? throw_dice() % span : throw_dice()));
        }
        default:
            return same_string(left, right);
    }
}

/* ---- Groups of lines, and options ---- */

static void weigh_candidate(void) {
    const uint16_t count = next_word();
    const uint8_t rank = next_byte(), seen = story_state[count], best_seen = story_state[story_now.best_count];
    const uint16_t address = next_word();
    /* The counts wrap round, which is harmless while they are near each other. */
    if (story_now.best && (seen == best_seen ? rank <= story_now.best_rank : (uint8_t)(seen - best_seen) < 0x80))
        return;
    story_now.best = address, story_now.best_count = count, story_now.best_rank = rank;
}

static void pick_candidate(void) {
    if (!story_now.best) return;
    ++story_state[story_now.best_count];
    story_now.next = story_now.best;
    story_now.best = 0;
}

static void add_option(void) {
    const uint8_t number = story_now.option_end;
    if (number == STORY_MOST_OPTIONS) {
        story_fault = STORY_TOO_DEEP;
        return;
    }
    story_option_texts[number] = next_word();
    option_addresses[number] = next_word();
    option_cancels[number] = next_byte();
    ++story_now.option_end;
}

uint8_t story_cancel_option(void) {
    for (uint8_t number = story_now.first_option; number != story_now.option_end; ++number)
        if (option_cancels[number]) return number - story_now.first_option;
    return 0xFF;
}

/* ---- Running ---- */

static void obey(uint8_t operation) {
    static uint16_t operand;
    switch (operation) {
        case STORY_LOST:
            story_fault = STORY_NO_SUCH_NODE;
            break;
        case STORY_PUSH:
            push((int16_t)next_word());
            break;
        case STORY_GET:
            push(story_read(next_word()));
            break;
        case STORY_SET:
            operand = next_word();
            story_write(operand, pop());
            break;
        case STORY_DROP:
            pop();
            break;
        case STORY_NOT:
            push(!pop());
            break;
        case STORY_THIS:
            push((int16_t)story_now.object);
            break;
        case STORY_MAP:
            push(world_map_number);
            break;
        case STORY_LOOK_UP: {
            const int16_t otherwise = pop();
            push(story_look_up(story_now.next, pop(), otherwise));
            operand = next_word();
            story_now.next += 4 * operand;
            break;
        }
        case STORY_JUMP:
            story_now.next = next_word();
            break;
        case STORY_JUMP_UNLESS:
            operand = next_word();
            if (!pop()) story_now.next = operand;
            break;
        case STORY_ENTER:
            operand = next_word();
            frames[story_now.depth - 1].visits = operand;
            break;
        case STORY_GO:
            leave_all_frames();
            enter_frame(pop());
            break;
        case STORY_DETOUR:
            enter_frame(pop());
            break;
        case STORY_RETURN:
            leave_frame();
            break;
        case STORY_STOP:
            leave_all_frames();
            break;
        case STORY_CANDIDATE:
            weigh_candidate();
            break;
        case STORY_PICK:
            pick_candidate();
            break;
        case STORY_OPTION:
            add_option();
            break;
        default:
            push(combine(operation));
    }
}

static uint8_t read_event(uint8_t event) {
    story_now.times_busy = 0;
    story_now.count = next_byte();
    story_now.values = stack + story_now.top - story_now.count;
    story_now.subject = next_word();
    if (event > STORY_CHOOSE) return event;
    steps = 0;
    story_now.strings = next_word();
    if (event == STORY_CHOOSE && story_now.option_end != story_now.first_option) return event;
    return story_now.subject == NO_TEXT ? STORY_BUSY : STORY_LINE;
}

static uint8_t run_to_event(void) {
    while (story_now.depth != story_now.first_depth && story_now.level > story_stopped_level) {
        if (story_now.top == STACK_VALUES) story_fault = STORY_TOO_DEEP;
        if (story_fault) break;
        if (++steps == STEPS_UNTIL_BUSY) {
            steps = story_now.count = 0;
            if (++story_now.times_busy == MOST_BUSY) story_fault = STORY_GOES_ROUND;
            return STORY_BUSY;
        }
        const uint8_t operation = next_byte();
        if (operation >= STORY_LINE) return read_event(operation);
        obey(operation);
    }
    return STORY_END;
}

uint8_t story_step(void) {
    return story_now.event = run_to_event();
}

void story_answer(int16_t answer) {
    story_now.top -= story_now.count;
    if (story_now.event == STORY_COMMAND || story_now.event == STORY_CALL) push(answer);
    if (story_now.event != STORY_CHOOSE) return;
    story_now.next = option_addresses[story_now.first_option + answer];
    story_now.option_end = story_now.first_option;
}
