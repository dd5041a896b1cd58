// What a race says, in each language, beside what Caça-Minas says.
import type { GameWords } from '../../../core/game.js';
import type { Bilingual, Language } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { usualTime } from '../levels.js';
import { words as solo } from '../words.js';
import { MOST_RACERS, type RaceOptions } from './options.js';
import type { Racer } from './rules.js';

/** Names the field and any countdown. The rules that every race has go without saying. */
function describe(options: RaceOptions, language: Language): string {
	const field = solo[language].describe({ ...options, noGuess: false, win: 'flags', time: usualTime(options) });
	return options.time === null ? field : `${field}, ${options.time} s`;
}

/** The words that a race takes from Caça-Minas, or makes of them. A race has no pause and no restart, and so no keys for them. */
function shared(
	language: Language,
): Pick<GameWords<RaceOptions>, 'keys' | 'commands' | 'seats' | 'score' | 'refusals' | 'describe'> {
	const { keys, commands, seats, score, refusals } = solo[language];
	return {
		keys: keys.filter(([key]) => !['P', 'F2', 'T'].includes(key)),
		commands,
		seats: range(MOST_RACERS).map((seat) => `${seats[0]} ${seat + 1}`),
		score,
		refusals,
		describe: (options) => describe(options, language),
	};
}

const en = {
	...shared('en'),
	title: 'Minesweeper race',
	blurb: 'One field, a copy each. Clear yours first.',
	rules: [
		'An open cell shows how many of its eight neighbours are mines. Everyone has a copy of the same field, opened at the same cell, and logic alone can finish it. You see only how far the others have got.',
		'The first to open every safe cell wins. A mine puts you out, and so does resigning. If everyone is out, or the time ends, nobody wins.',
	],
	options: { ...solo.en.options, racers: { label: 'Racers', help: 'how many race' } } as GameWords['options'],
	racers: 'Racers',
	computer: (number: number): string => `Computer ${number}`,
	statuses: { racing: '', beaten: '', time: '', won: 'won', mine: 'blown up', resigned: 'resigned' } as Record<
		Racer['status'],
		string
	>,
	start: 'Go! The first to open every safe cell wins.',
	blown: (who: string): string => `${who} hit a mine and is out.`,
	resigned: (who: string): string => `${who} resigned.`,
	out: 'You are out, and the race goes on.',
	watching: 'The race is on.',
	won: (who: string, time: string): string => `${who} won the race in ${time} s!`,
	allOut: 'Everyone is out, so nobody wins.',
	timeUp: 'Time is up, so nobody wins.',
};

const pt: typeof en = {
	...shared('pt'),
	title: 'Corrida de Caça-Minas',
	blurb: 'O mesmo campo para todos. Limpe o seu primeiro.',
	rules: [
		'Uma casa aberta mostra quantas minas há nas oito casas vizinhas. Cada um tem uma cópia do mesmo campo, aberta na mesma casa, que se resolve só com lógica. Dos outros, você só vê o quanto já avançaram.',
		'Vence quem abrir primeiro todas as casas seguras. Quem abre uma mina ou desiste sai da corrida. Se todos saírem, ou se o tempo acabar, ninguém vence.',
	],
	options: { ...solo.pt.options, racers: { label: 'Jogadores', help: 'quantos disputam a corrida' } },
	racers: 'Jogadores',
	computer: (number) => `Computador ${number}`,
	statuses: { racing: '', beaten: '', time: '', won: 'venceu', mine: 'explodiu', resigned: 'desistiu' },
	start: 'Valendo! Vence quem abrir primeiro todas as casas seguras.',
	blown: (who) => `${who} abriu uma mina e está fora.`,
	resigned: (who) => `${who} desistiu.`,
	out: 'Você está fora, e a corrida continua.',
	watching: 'A corrida está em andamento.',
	won: (who, time) => `${who} venceu a corrida em ${time} s!`,
	allOut: 'Todos estão fora, e ninguém vence.',
	timeUp: 'O tempo acabou, e ninguém vence.',
};

export const words: Bilingual<typeof en> = { en, pt };
