// The part of a starter that reads the text protocol, in each language. None uses chance, so a league of them can be repeated.
import type { Starter, StarterLanguage } from '../../core/league.js';

/** The comments of a starter, by the names that stand for them below. */
export type StarterNotes = Readonly<
	Record<'about' | 'grid' | 'word' | 'at' | 'height' | 'score' | 'cell' | 'main' | 'answer' | 'skip', string>
>;

interface Skeleton {
	readonly file: string;
	/** What starts a comment. */
	readonly comment: string;
	text(starter: Starter): string;
}

/** The text in C. */
function inC({ grid, spaced, word, shortcut }: Starter): string {
	const at = `@at
char at(int row, int column) {
	if (row < 0 || row >= rows || column < 0 || column >= (int)strlen(grid[row])) return ' ';
	return grid[row][column];
}`;
	const height = `@height
int height(int row, int column) {
	const char *cell = grid[row];
	while (column-- > 0) cell = strchr(cell, ' ') + 1;
	return atoi(cell);
}`;
	const answer = shortcut ? `strcmp(${word}, "${shortcut.when}") == 0 ? "${shortcut.answer}" : best` : 'best';
	return `@about
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

@grid
char grid[100][101];
int rows;
@word
char ${word}[32];

${spaced ? height : at}

@score
int score(const char *move, int row, int column) {
	@body
}

@cell
int score_move(const char *move) {
	const char *cell = move;
	int row = 0;
	while (*cell && !isupper(*cell)) cell++;
	while (isupper(*cell)) row = row * 26 + (*cell++ - 'A' + 1);
	return score(move, row - 1, atoi(cell) - 1);
}

@main
int main(void) {
	char name[32], move[32], best[32];
	int count;
	while (scanf("%31s", name) == 1 && strcmp(name, "END") != 0) {
		if (strcmp(name, "${word}") == 0) {
			scanf("%31s", ${word});
		} else if (strcmp(name, "${grid}") == 0) {
			scanf("%d", &rows);
			for (int row = 0; row < rows; row++) scanf(" %100[^\\n]", grid[row]);
		} else if (strcmp(name, "LEGAL") == 0) {
			scanf("%d", &count);
			for (int i = 0; i < count; i++) {
				scanf(" %31[^\\n]", move);
				if (i == 0 || score_move(move) > score_move(best)) strcpy(best, move);
			}
			@answer
			printf("%s\\n", ${answer});
			fflush(stdout);
		}
		@skip
		scanf("%*[^\\n]");
	}
	return 0;
}
`;
}

/** The text in Java. */
function inJava({ grid, spaced, word, shortcut }: Starter): string {
	const at = `@at
	static char at(int row, int column) {
		if (row < 0 || row >= grid.length || column < 0 || column >= grid[row].length()) return ' ';
		return grid[row].charAt(column);
	}`;
	const height = `@height
	static int height(int row, int column) {
		String cell = grid[row].split(" ")[column].replace("^", "");
		return Character.isDigit(cell.charAt(0)) ? Integer.parseInt(cell) : 0;
	}`;
	const answer = shortcut ? `${word}.equals("${shortcut.when}") ? "${shortcut.answer}" : best` : 'best';
	return `@about
import java.util.Scanner;

public class Player {
	@grid
	static String[] grid;
	@word
	static String ${word};

	${spaced ? height : at}

	@score
	static int score(String move, int row, int column) {
		@body
	}

	@cell
	static int scoreMove(String move) {
		int row = 0, column = 0;
		for (char c : move.toCharArray()) {
			if (Character.isUpperCase(c)) row = row * 26 + (c - 'A' + 1);
			if (Character.isDigit(c)) column = column * 10 + (c - '0');
		}
		return score(move, row - 1, column - 1);
	}

	@main
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		while (in.hasNextLine()) {
			String[] words = in.nextLine().split(" ");
			if (words[0].equals("END")) {
				break;
			} else if (words[0].equals("${word}")) {
				${word} = words[1];
			} else if (words[0].equals("${grid}")) {
				grid = new String[Integer.parseInt(words[1])];
				for (int row = 0; row < grid.length; row++) grid[row] = in.nextLine();
			} else if (words[0].equals("LEGAL")) {
				String best = in.nextLine();
				for (int i = 1; i < Integer.parseInt(words[1]); i++) {
					String move = in.nextLine();
					if (scoreMove(move) > scoreMove(best)) best = move;
				}
				@answer
				System.out.println(${answer});
				System.out.flush();
			}
		}
	}
}
`;
}

/** The text in Python. */
function inPython({ grid, spaced, word, shortcut }: Starter): string {
	const at = `@at
def at(row, column):
	inside = 0 <= row < len(grid) and 0 <= column < len(grid[row])
	return grid[row][column] if inside else " "`;
	const height = `@height
def height(row, column):
	cell = grid[row].split()[column].rstrip("^")
	return int(cell) if cell.isdigit() else 0`;
	const best = 'max(moves, key=score_move)';
	return `@about
import sys

@grid
grid = []
@word
${word} = ""


${spaced ? height : at}


@score
def score(move, row, column):
	@body


@cell
def score_move(move):
	cell = move.split()[-1]
	letters = cell.rstrip("0123456789")
	row = 0
	for letter in letters:
		row = row * 26 + (ord(letter) - ord("A") + 1)
	return score(move, row - 1, int(cell[len(letters):]) - 1)


@main
for line in sys.stdin:
	words = line.split()
	if words[0] == "END":
		break
	elif words[0] == "${word}":
		${word} = words[1]
	elif words[0] == "${grid}":
		grid = [sys.stdin.readline().strip() for _ in range(int(words[1]))]
	elif words[0] == "LEGAL":
		moves = [sys.stdin.readline().strip() for _ in range(int(words[1]))]
		best = ${shortcut ? `"${shortcut.answer}" if ${word} == "${shortcut.when}" else ${best}` : best}
		@answer
		print(best, flush=True)
`;
}

/** The text in JavaScript. */
function inJavaScript({ grid, spaced, word, shortcut }: Starter): string {
	const at = `@at
function at(row, column) {
	return grid[row]?.[column] ?? ' ';
}`;
	const height = `@height
function height(row, column) {
	return parseInt(grid[row].split(' ')[column], 10) || 0;
}`;
	const best = 'bestOf(moves)';
	return `@about
import { createInterface } from 'node:readline';

@grid
let grid = [];
@word
let ${word} = '';

${spaced ? height : at}

@score
function score(move, row, column) {
	@body
}

@cell
function scoreMove(move) {
	const [, letters, digits] = /([A-Z]+)(\\d+)/.exec(move);
	let row = 0;
	for (const letter of letters) row = row * 26 + (letter.charCodeAt(0) - 64);
	return score(move, row - 1, Number(digits) - 1);
}

const bestOf = (moves) => moves.reduce((best, move) => (scoreMove(move) > scoreMove(best) ? move : best));
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const readLine = async () => (await input.next()).value ?? 'END';

async function readLines(count) {
	const lines = [];
	while (lines.length < count) lines.push(await readLine());
	return lines;
}

@main
for (let line = await readLine(); line !== 'END'; line = await readLine()) {
	const [name, value] = line.split(' ');
	if (name === '${word}') {
		${word} = value;
	} else if (name === '${grid}') {
		grid = await readLines(Number(value));
	} else if (name === 'LEGAL') {
		const moves = await readLines(Number(value));
		@answer
		console.log(${shortcut ? `${word} === '${shortcut.when}' ? '${shortcut.answer}' : ${best}` : best});
	}
}
`;
}

export const SKELETONS: Readonly<Record<StarterLanguage, Skeleton>> = {
	c: { file: 'player.c', comment: '//', text: inC },
	java: { file: 'Player.java', comment: '//', text: inJava },
	python: { file: 'player.py', comment: '#', text: inPython },
	javascript: { file: 'player.mjs', comment: '//', text: inJavaScript },
};
