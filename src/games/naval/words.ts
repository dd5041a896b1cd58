// What Batalha Naval says, in each language. The coach's sentences are in bot/words.ts.
import type { GameWords } from '../../core/game.js';
import { type Bilingual, counted } from '../../core/language.js';
import { PRESET_WORDS } from '../../core/presets.js';
import type { Refusal } from '../../core/result.js';
import { cover } from './cover.js';
import type { NavalOptions } from './options.js';

/** Names a fleet and each optional rule that is on. */
function describe({ fleet, noTouch, again, salvo }: NavalOptions, { options }: Words): string {
	const extras = [
		noTouch && options['no-touch'].label,
		again && options.again.label,
		salvo > 1 && `${options.salvo.short} ${salvo}`,
	];
	return [options.fleet.choices[fleet], ...extras].filter(Boolean).join(', ').toLowerCase();
}

/** A sentence as it goes on after a name. */
function uncapitalised(sentence: string): string {
	return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}

/** This game's own refusals, in English. Their keys are its codes. */
const refusals = {
	'sticks-out': (): string => 'The ship would stick out of the grid there.',
	overlap: (r: Refusal<string>): string => `Another ship is already on ${r.cell}.`,
	touching: (r: Refusal<string>): string => `The ship would touch the one on ${r.cell}, and ships may not touch.`,
	'needs-heading': (r: Refusal<string>): string => `Say which way the ship lies: ${r.cell} h or ${r.cell} v.`,
	'needs-stem': (r: Refusal<string>): string => `Say which way the carrier's stem points: ${r.cell} down, up, left or right.`,
	'fleet-size': (r: Refusal<string>): string => `That gives ${counted(r.count, 'place')} for ${counted(r.limit, 'ship')}.`,
	'no-ship': (): string => 'There is no ship to take back.',
	'no-room': (): string => 'The remaining ships no longer fit. Take a ship back.',
	'already-shot': (r: Refusal<string>): string => `You have already fired at ${r.cell}. Choose another cell.`,
	'already-placed': (): string => 'The fleets are already placed. Name a cell to fire at.',
	'only-shots': (): string => 'In this game you only fire. Name a cell, such as B7.',
	'bad-wreck': (r: Refusal<string>): string =>
		`This position cannot occur: the cells marked ${r.text} do not form sunk ships of this fleet.`,
	'merged-board': (): string =>
		"This is a merged board, which does not say which hits sank a ship. Give the enemy's sea instead.",
	undecided: (): string =>
		'The search reached its work limit: it found no layout for this position, and no proof that there is none.',
	impossible: (): string => 'This position cannot occur: no layout of this fleet explains its hits and misses.',
};

declare module '../../core/result.js' {
	interface RefusalCodes extends Record<keyof typeof refusals, true> {}
}

const en = {
	...cover.en,
	rules: [
		'Place your ships, then take turns to fire at the other sea. A shot misses, hits or sinks a ship. Whoever sinks the whole enemy fleet wins. By the standard rules a fleet is five ships, and by the original ones, ten submarines.',
		'The merged board shows your ships and your shots in one grid: N your ship, * your hit, - your miss, X your ship and a hit, n your ship and a miss. When the enemy hits a cell of your ship, that cell goes from this board.',
		'In the daily challenge you have no fleet and nobody fires back. Sink the hidden one in as few shots as you can.',
	],
	keys: [
		['Space, click', 'place the ship, or fire'],
		['R, right click', 'turn the ship'],
		['A', 'shuffle the remaining ships; Enter accepts them'],
		['Backspace', 'drop the shuffle, or take the last ship back'],
	] as GameWords['keys'],
	commands: [
		['B7', 'fire, or place a submarine'],
		['B7 h, B7 v', 'place a straight ship from B7, rightwards or downwards'],
		['B7 down', "place the carrier: its bar's middle on B7, its stem down, up, left or right"],
		['auto', 'place the remaining ships at random'],
		['back', 'take the last ship back'],
	] as GameWords['keys'],
	seats: ['Player 1', 'Player 2'],
	score: 'shots',
	options: {
		preset: {
			...PRESET_WORDS.en,
			notes: { original: 'ten submarines of one cell', standard: 'five ships, of 2 to 5 cells' },
			help: 'ten submarines (original), or the five ships of the international fleet (standard)',
		},
		fleet: {
			label: 'Fleet',
			help: 'ten submarines; classic, eleven ships with a T-shaped carrier; or international, ships of 5, 4, 3, 3 and 2',
			choices: { submarines: 'submarines', classic: 'classic', international: 'international' },
			notes: { submarines: 'ten of one cell', classic: 'eleven ships, one a T', international: 'five ships' },
		},
		'no-touch': { label: 'No touching', help: 'ships may not touch, even at a corner' },
		again: { label: 'Shoot again', help: 'a hit earns another shot' },
		salvo: { label: 'Shots a turn', short: 'salvo', help: 'how many shots each turn has' },
	},
	refusals,
	ships: { 1: 'submarine', 2: 'destroyer', 3: 'cruiser', 4: 'battleship', 5: 'carrier', T: 'carrier' },
	describe: (options: NavalOptions): string => describe(options, en),
	you: 'You',
	computer: 'The computer',
	numberedComputer: (number: number): string => `Computer ${number}`,
	shot: (who: string, cell: string, result: string): string => `${who} fired at ${cell}: ${result}`,
	results: { miss: 'miss.', hit: 'hit!' },
	sank: (ship: string): string => `sank a ${ship}!`,
	place: (ship: string, size: number): string => `Place your ${ship} (${counted(size, 'cell')}).`,
	ready: 'The fleets are ready.',
	fire: (shots: number): string => (shots > 1 ? `Fire: ${shots} shots left.` : 'Your shot.'),
	addressed: (who: string, sentence: string): string => `${who}, ${uncapitalised(sentence)}`,
	won: (who: string, shots: number): string => `${who} won, in ${shots} shots!`,
	resigned: (loser: string, winner: string): string => `${loser} resigned. ${winner} won!`,
	forfeited: (loser: string, winner: string): string => `${loser} forfeited. ${winner} won!`,
	boardOf: (who: string): string => `${who}: merged board`,
	yourBoard: 'Your merged board',
	afloat: (mine: number, theirs: number): string => `Ships afloat: yours ${mine}, the enemy's ${theirs}.`,
	afloatOf: (counts: readonly string[]): string => `Ships afloat: ${counts.join(', ')}.`,
	seaOf: (who: string): string => `${who}: sea`,
	yourSea: 'Your sea',
	enemySea: 'Enemy sea',
	yourChart: 'Merged: your ships and shots',
	chartOf: (who: string): string => `${who}: ships and shots`,
	fleets: { toPlace: 'To place', afloat: 'Afloat', toSink: 'To sink', fits: 'fits', misfit: 'does not fit' },
	draft: {
		title: 'Shuffled fleet',
		ask: 'Happy with this layout?',
		accept: 'accept',
		again: 'shuffle again',
		byHand: 'place by hand',
	},
	shotCount: (shots: number): string => counted(shots, 'shot'),
	solo: {
		task: 'Sink the hidden fleet in as few shots as you can',
		begin: (par: number): string => `Sink the hidden fleet. The hard computer needed ${par} shots.`,
		fire: (shot: number): string => `Shot ${shot}: choose a cell.`,
		won: (shots: number, margin: string): string => `Fleet sunk in ${shots} shots: ${uncapitalised(margin)}`,
		margin: (over: number): string =>
			over === 0 ? 'Level with hard' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} hard`,
		resigned: 'You resigned. This is where the fleet was.',
		gaveUp: 'resigned',
		par: (par: number): string => `hard: ${par}`,
		sea: 'Hidden fleet',
		shots: 'Shots',
		tally: (shots: number, par: number): string => `Shots: ${shots} (hard: ${par}).`,
		toSink: (ships: string): string => `To sink: ${ships}.`,
		unfound: '# a ship that was not hit',
	},
	legend: 'N your ship  * your hit  - your miss  X ship + hit  n ship + miss',
	endLegend: 'N own ship  * hit  - miss  X own ship + hit  n own ship + miss',
	ownSeaLegend: "Your sea: # ship  x the enemy's hit  o the enemy's miss",
	enemySeaLegend: 'Enemy sea: * hit  - miss  1-5 a sunk ship of that size',
	revealedLegend: '# ship  x hit  o miss',
	watchedLegend: '* hit  - miss  1-5 a sunk ship of that size',
	footer: { place: 'place', turn: 'rotate', shuffle: 'shuffle', back: 'remove ship', fire: 'fire', go: 'continue' },
};

type Words = typeof en;

const pt: Words = {
	...cover.pt,
	rules: [
		'Posicione os seus navios. Depois, os jogadores se revezam atirando no mar do adversário. Cada tiro cai na água, acerta um navio ou o afunda. Vence quem afundar toda a frota inimiga. Nas regras padrão, a frota tem cinco navios; nas originais, dez submarinos.',
		'O tabuleiro mesclado junta os seus navios e os seus tiros: N é navio seu, * é acerto, - é água, X é navio seu e acerto, n é navio seu e água. Quando o inimigo acerta uma casa de um navio seu, ela some desse tabuleiro.',
		'No desafio do dia você não tem frota e ninguém revida. Afunde a frota oculta com o mínimo de tiros.',
	],
	keys: [
		['Espaço, clique', 'posiciona o navio ou atira'],
		['R, clique direito', 'gira o navio'],
		['A', 'sorteia a posição dos navios que faltam; Enter aceita'],
		['Backspace', 'descarta o sorteio ou tira o último navio'],
	],
	commands: [
		['B7', 'atira ou posiciona um submarino'],
		['B7 h, B7 v', 'posiciona um navio reto a partir de B7, para a direita ou para baixo'],
		['B7 baixo', 'posiciona o porta-aviões: o meio da barra em B7, a haste para baixo, cima, esquerda ou direita'],
		['auto', 'sorteia a posição dos navios que faltam'],
		['voltar', 'tira o último navio'],
	],
	seats: ['Jogador 1', 'Jogador 2'],
	score: 'tiros',
	options: {
		preset: {
			...PRESET_WORDS.pt,
			notes: { original: 'dez submarinos de uma casa', standard: 'cinco navios, de 2 a 5 casas' },
			help: 'dez submarinos (originais) ou os cinco navios da frota internacional (padrão)',
		},
		fleet: {
			label: 'Frota',
			help: 'dez submarinos; clássica, onze navios com um porta-aviões em T; ou internacional, navios de 5, 4, 3, 3 e 2',
			choices: { submarines: 'submarinos', classic: 'clássica', international: 'internacional' },
			notes: { submarines: 'dez, de uma casa', classic: 'onze navios, um em T', international: 'cinco navios' },
		},
		'no-touch': { label: 'Sem encostar', help: 'os navios não podem se tocar, nem pela quina' },
		again: { label: 'Tiro extra', help: 'quem acerta ganha outro tiro' },
		salvo: { label: 'Tiros por vez', short: 'salva de', help: 'quantos tiros cada um dá na sua vez' },
	},
	refusals: {
		'sticks-out': () => 'Nessa posição, o navio não cabe no tabuleiro.',
		overlap: (r) => `Já há um navio em ${r.cell}.`,
		touching: (r) => `O navio encostaria no que está em ${r.cell}, e os navios não podem se tocar.`,
		'needs-heading': (r) => `Diga a direção do navio: ${r.cell} h ou ${r.cell} v.`,
		'needs-stem': (r) => `Diga para onde aponta a haste do porta-aviões: ${r.cell} baixo, cima, esquerda ou direita.`,
		'fleet-size': (r) => `Você indicou ${counted(r.count, 'posição', 'posições')} para ${counted(r.limit, 'navio')}.`,
		'no-ship': () => 'Não há navio para tirar.',
		'no-room': () => 'Os navios que faltam não cabem mais. Tire um navio.',
		'already-shot': (r) => `Você já atirou em ${r.cell}. Escolha outra casa.`,
		'already-placed': () => 'As frotas já estão no mar. Escolha uma casa para atirar.',
		'only-shots': () => 'Nesta partida você só atira. Escolha uma casa, como B7.',
		'bad-wreck': (r) => `Esta posição é impossível: as casas marcadas com ${r.text} não formam navios afundados desta frota.`,
		'merged-board': () =>
			'Este é um tabuleiro mesclado, que não mostra quais acertos afundaram um navio. Use o mar inimigo no lugar dele.',
		undecided: () =>
			'A busca chegou ao limite sem achar uma disposição da frota para esta posição, nem provar que ela é impossível.',
		impossible: () => 'Esta posição é impossível: nenhuma disposição desta frota explica os acertos e os tiros na água.',
	},
	ships: { 1: 'submarino', 2: 'destróier', 3: 'cruzador', 4: 'encouraçado', 5: 'porta-aviões', T: 'porta-aviões' },
	describe: (options) => describe(options, pt),
	you: 'Você',
	computer: 'O computador',
	numberedComputer: (number) => `Computador ${number}`,
	shot: (who, cell, result) => `${who} atirou em ${cell}: ${result}`,
	results: { miss: 'água.', hit: 'acertou!' },
	sank: (ship) => `afundou um ${ship}!`,
	place: (ship, size) => `Posicione o seu ${ship} (${counted(size, 'casa')}).`,
	ready: 'As frotas estão prontas.',
	fire: (shots) => (shots > 1 ? `Atire: restam ${shots} tiros.` : 'Sua vez.'),
	addressed: (who, sentence) => `${who}, ${uncapitalised(sentence)}`,
	won: (who, shots) => `${who} venceu com ${shots} tiros!`,
	resigned: (loser, winner) => `${loser} desistiu. ${winner} venceu!`,
	forfeited: (loser, winner) => `${loser} perdeu por W.O. ${winner} venceu!`,
	boardOf: (who) => `${who}: tabuleiro mesclado`,
	yourBoard: 'Seu tabuleiro mesclado',
	afloat: (mine, theirs) => `Navios restantes: você tem ${mine} e o inimigo tem ${theirs}.`,
	afloatOf: (counts) => `Navios restantes: ${counts.join(', ')}.`,
	seaOf: (who) => `${who}: mar`,
	yourSea: 'Seu mar',
	enemySea: 'Mar inimigo',
	yourChart: 'Mesclado: seus navios e tiros',
	chartOf: (who) => `${who}: navios e tiros`,
	fleets: { toPlace: 'Falta posicionar', afloat: 'Restantes', toSink: 'Para afundar', fits: 'cabe', misfit: 'não cabe' },
	draft: {
		title: 'Frota sorteada',
		ask: 'Gostou desta disposição?',
		accept: 'aceitar',
		again: 'sortear de novo',
		byHand: 'posicionar à mão',
	},
	shotCount: (shots) => counted(shots, 'tiro'),
	solo: {
		task: 'Afunde a frota oculta com o mínimo de tiros',
		begin: (par) => `Afunde a frota oculta. O computador difícil precisou de ${par} tiros.`,
		fire: (shot) => `${shot}º tiro: escolha uma casa.`,
		won: (shots, margin) => `Frota afundada com ${shots} tiros: ${uncapitalised(margin)}`,
		margin: (over) =>
			over === 0 ? 'Empate com o difícil' : `${Math.abs(over)} a ${over < 0 ? 'menos' : 'mais'} que o difícil`,
		resigned: 'Você desistiu. Veja onde a frota estava.',
		gaveUp: 'desistência',
		par: (par) => `difícil: ${par}`,
		sea: 'Frota oculta',
		shots: 'Tiros',
		tally: (shots, par) => `Tiros: ${shots} (difícil: ${par}).`,
		toSink: (ships) => `Falta afundar: ${ships}.`,
		unfound: '# navio não atingido',
	},
	legend: 'N seu navio  * seu acerto  - água  X navio + acerto  n navio + água',
	endLegend: 'N navio próprio  * acerto  - água  X navio + acerto  n navio + água',
	ownSeaLegend: 'Seu mar: # navio  x acerto do inimigo  o tiro do inimigo na água',
	enemySeaLegend: 'Mar inimigo: * acerto  - água  1-5 navio afundado desse tamanho',
	revealedLegend: '# navio  x acerto  o água',
	watchedLegend: '* acerto  - água  1-5 navio afundado desse tamanho',
	footer: { place: 'posicionar', turn: 'girar', shuffle: 'sortear', back: 'tirar navio', fire: 'atirar', go: 'continuar' },
};

export const words: Bilingual<Words> = { en, pt };
