// A player for all three games of Recreio. Try it, then make `choose` cleverer:
//   cc -O2 player.c -o player
//   recreio naval arena --program mine=./player --players "mine,easy"
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Picks one of `count` legal moves. `state` is the line of JSON, with no spaces between its parts.
static const char *choose(const char *state, char **legal, size_t count) {
	if (strstr(state, "\"status\":\"placing\"")) return "auto";
	return legal[(size_t)rand() % count];
}

// Cuts a list of JSON strings, in place, into `items`, and counts them. No move has a quote, comma or bracket in it.
static size_t split(char *list, char **items) {
	size_t count = 0;
	list[strcspn(list, "]")] = '\0';
	for (char *item = strtok(list, "\","); item; item = strtok(NULL, "\",")) items[count++] = item;
	return count;
}

// Reads a line of any length, which the caller frees. Gives NULL once the input closes.
static char *read_line(void) {
	char *line = NULL;
	for (size_t length = 0, room = 4096; (line = realloc(line, room)); room *= 2) {
		if (!fgets(line + length, (int)(room - length), stdin)) break;
		length += strlen(line + length);
		if (line[length - 1] == '\n') return line;
	}
	free(line);
	return NULL;
}

// Answers each state with a move, until the input closes.
int main(void) {
	const char *field = "\"legal\":[";
	char *state;
	// The system picks the address of a variable at random, so games that start in the same second differ.
	srand((unsigned)time(NULL) ^ (unsigned)(uintptr_t)&state);
	for (; (state = read_line()); free(state)) {
		const char *found = strstr(state, field);
		// The last state has no legal moves, and needs no answer.
		if (!found) continue;
		char *list = malloc(strlen(found));
		char **legal = malloc(strlen(found) * sizeof *legal);
		if (!list || !legal) return 1;
		strcpy(list, found + strlen(field));
		// Standard output is only for moves. Without the flush, this one would wait in a buffer until the time ran out.
		puts(choose(state, legal, split(list, legal)));
		fflush(stdout);
		free(legal);
		free(list);
	}
	return 0;
}
