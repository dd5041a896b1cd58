// A student's first player of Skyliners, which builds a staircase away from its own side.
import type { Starter } from '../../../core/league.js';

export const starter: Starter = {
	grid: 'board',
	spaced: true,
	word: 'turn',
	notes: {
		en: {
			grid: 'The city: "." is ground, "P" a park, "3" a building of that height, and "3^" one with its roof.',
			word: 'Your side: "north", "east", "south" or "west".',
			score: 'A move is "floor B2", "roof B2" or "park B2". This builds stairs: the farther from your side, the taller.',
			ideas: 'count the buildings that you would see after each move, less those that the others would; a park or a roof keeps a cell as it is.',
		},
		pt: {
			grid: 'A cidade: "." é chão, "P" é parque, "3" é um prédio dessa altura, e "3^" é um prédio com telhado.',
			word: 'O seu lado: "north" (norte), "east" (leste), "south" (sul) ou "west" (oeste).',
			score: 'A jogada é "floor B2" (andar), "roof B2" (telhado) ou "park B2" (parque). Aqui se faz uma escada: quanto mais longe do seu lado, mais alto.',
			ideas: 'conte os prédios que você veria depois de cada jogada, menos os que os outros veriam; um parque ou um telhado deixa a casa como está.',
		},
	},
	score: {
		c: [
			'if (strncmp(move, "floor", 5) != 0) return -99;',
			"int distance = turn[0] == 'n' ? row : turn[0] == 's' ? 4 - row : turn[0] == 'w' ? column : 4 - column;",
			'return distance - height(row, column);',
		],
		java: [
			'if (!move.startsWith("floor")) return -99;',
			'int[] distances = { row, 4 - column, 4 - row, column };',
			'return distances["nesw".indexOf(turn.charAt(0))] - height(row, column);',
		],
		python: [
			'if not move.startswith("floor"):',
			'\treturn -99',
			'distance = {"north": row, "east": 4 - column, "south": 4 - row, "west": column}[turn]',
			'return distance - height(row, column)',
		],
		javascript: [
			"if (!move.startsWith('floor')) return -99;",
			'const distance = { north: row, east: 4 - column, south: 4 - row, west: column }[turn];',
			'return distance - height(row, column);',
		],
	},
};
