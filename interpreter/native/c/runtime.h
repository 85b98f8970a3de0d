// What the parts of the runtime share with each other, and not with the generated source.
#pragma once

#include <stddef.h>
#include <string.h>

#include "operations.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// heap.c
word heap_mark(void);
void release(word mark);
void pin(void);
void start_heap_at(word mark);
bool collect_garbage(void);
word *map_cell(word *map, word key);

// lists.c
typedef bool (*Precedes)(word first, word second);
void sort(word list, Precedes precedes);
word copied(word list);
word with(word list, word value);
word inserted(word list, word index, word value);
word removed(word list, word index);
word all_but(word list, word number);
word bits_of(word numbers);

// table.c
enum { REGISTERS, CARDS, ZONES, COUNTERS, FRAMES }; // the parts of a snapshot
typedef struct {
    Table table;
    word cards, zones, counters, frames, changes, mark;
} Checkpoint;
void set_checkpoint(Checkpoint *point);
void go_back_to(const Checkpoint *point);
word save_table(void);
void restore_table(word snapshot);
void note_placement(void);
void note_waking(void);
void forget_rules_at_work(void);

// zones.c
word holder_of(word zone);

// meddling.c
void begin_meddling(void);
void meddle(void);
void end_meddling(Signal signal);

// onlooker.c
void begin_looking(void);
void look_at_decision(word option);
Signal end_looking(Signal signal);

// chance.c
enum { GAME_STREAM, SAMPLE_STREAM, BOT_STREAM, SERIES_STREAM };
uint64_t derive(uint64_t state, uint64_t stream);
uint64_t next_word(uint64_t *chance);
word below(uint64_t *chance, word bound);
word shuffled(uint64_t *chance, word list);

// driver.c
typedef struct Reading {
    word group;
    const struct Reading *outer;
} Reading;
extern const Reading *reading; // the groups whose own rules are being judged
Signal attempt(Routine routine, const word *given, word *result);
bool resume(void);
word carry_on(const word *option);
const Prompt *current_prompt(void);

// knowledge.c
word sight(const Layout *layout, word index);
word seen_by(word id);
bool sees(word seats);
Signal watched(word routine, const word *given, word spared, word *result, bool *is_seen);
void lose_track(word source, word moved, word seen);
void forget_twins(word leaving, word seen);
void show_top(word zone);

// outcomes.c
word team_of(word player);
word turn_position(word player);

// events.c
word how_things_stand(void);
word resting(word now, word tries);

// menus.c
word as_record(word option);
word menu(void);
word masks_of(word option);
word cards_named_by(word option);
void note_named(word option, word named);

// cues.c
#define CUES (1 << 16)
word look_at_position(word known);
word cue_of_form(word option);
word cues_of_field(word option, word at, word *crossed);

// policy.c
#define MOST_NOTES (1 << 22) // of each kind, in one game
enum { SURVEY, WEIGHTS, SHARPNESS, WHIM }; // the fields of a policy. The second is an address
typedef struct {
    word position, terms, odds, total;
} Choice;
typedef struct {
    word count;
    int32_t at[MOST_NOTES];
} Notes;
typedef struct {
    Notes decisions, positions, pulls;
} Lessons;
extern Lessons lessons;
Choice weigh(word options, word policy);
word picked_by(const Choice *choice, word point);
void note_choice(const Choice *choice, word chosen);

// taught.c
extern bool is_studying; // what is read for a measure, a gauge or a taught bot is no part of the game
word favourites(word moves, word routine);

// samples.c
void redeal(word real, word pools, uint64_t seed);
