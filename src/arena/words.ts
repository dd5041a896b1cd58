// What the arena says, in each language.
import { type Bilingual, counted } from '../core/language.js';

/** How a program's games went. */
type Counts = Readonly<Record<'games' | 'forfeits' | 'refusals', number>>;

const en = {
	heading: (games: number, seed: number): string => `${counted(games, 'game')} · seed ${seed}`,
	interrupted: (done: number, games: number): string => `Stopped after ${done} of ${counted(games, 'game')}.`,
	player: 'player',
	seat: 'seat',
	columns: ['wins', 'rate', '95% interval'],
	games: 'games',
	forfeits: 'forfeits',
	moveTime: 'ms/move',
	headToHead: 'Head to head: how often the row beat the column, in %. A tie counts half.',
	always: (mark: string): string => `${mark} is 100.`,
	winner: (name: string, ofClass: boolean): string => `${ofClass ? 'First in the class' : 'In first place'}: ${name}.`,
	noWinner: (names: string): string => `No single winner: these games cannot tell ${names} apart.`,
	manyFirst: (count: number, ofClass: boolean): string =>
		`No single winner: these games cannot tell the first ${count} ${ofClass ? 'in the class ' : ''}apart.`,
	nobodyPlayed: 'No program could play.',
	others: (count: number): string => `${count} others`,
	sharedRanks: 'Players share a rank (=) where these games show no clear step between them.',
	warning: 'Warning',
	fewGames: (each: number, enough: number): string =>
		`With about ${counted(each, 'game')} each, the order is largely chance. For a fair one, use --games ${enough}.`,
	strays: (files: string): string => `In no student's folder, and so left out: ${files}.`,
	chose: (file: string, others: string): string => `${file} was taken for the player, and not ${others}.`,
	walkovers: (share: string): string =>
		`Each rate includes about ${share} of free wins, over programs that could not play. The ranks leave those out.`,
	trouble: (name: string, { games, forfeits, refusals }: Counts): string =>
		`${name} forfeited ${forfeits} of ${counted(games, 'game')}${refusals > 0 ? `, and had ${counted(refusals, 'answer')} refused` : ''}`,
	stray: (answer: string): string => `It printed ${answer}, which is not a move.`,
	illegal: (answer: string, why: string): string => `It made the illegal move ${answer}. ${why}`,
	lapsed: (cause: string): string => `Playing on after the end for its credit, ${cause}. That costs it only credit.`,
	inGames: (numbers: readonly number[]): string => `${numbers.length > 1 ? 'Games' : 'Game'} ${numbers.join(', ')}`,
	record: 'Record',
	csv: [
		'name',
		'rank',
		'games',
		'wins',
		'rate',
		'low',
		'high',
		'contested',
		'credit',
		'forfeits',
		'refusals',
		'broken',
		'folder',
	],
};

const pt: typeof en = {
	heading: (games, seed) => `${counted(games, 'partida')} · semente ${seed}`,
	interrupted: (done, games) => `Interrompido depois de ${done} de ${counted(games, 'partida')}.`,
	player: 'jogador',
	seat: 'lugar',
	columns: ['vitórias', 'taxa', 'IC de 95%'],
	games: 'jogos',
	forfeits: 'W.O.',
	moveTime: 'ms/jogada',
	headToHead: 'Confronto direto: em quantos % a linha superou a coluna. Empate vale meio.',
	always: (mark) => `${mark} é 100.`,
	winner: (name, ofClass) => `Em primeiro lugar${ofClass ? ' na turma' : ''}: ${name}.`,
	noWinner: (names) => `Sem um vencedor único: estas partidas não bastam para separar ${names}.`,
	manyFirst: (count, ofClass) =>
		`Sem um vencedor único: estas partidas não bastam para separar os ${count} primeiros${ofClass ? ' da turma' : ''}.`,
	nobodyPlayed: 'Nenhum programa conseguiu jogar.',
	others: (count) => `mais ${count}`,
	sharedRanks: 'A posição é dividida (=) quando as partidas não mostram uma diferença clara.',
	warning: 'Atenção',
	fewGames: (each, enough) =>
		`Com cerca de ${counted(each, 'partida')} para cada um, a ordem é em boa parte acaso. Para que seja justa, use --games ${enough}.`,
	strays: (files) => `De fora, por não estar na pasta de nenhum aluno: ${files}.`,
	chose: (file, others) => `O jogador usado foi ${file}, e não ${others}.`,
	walkovers: (share) =>
		`Cada taxa inclui cerca de ${share} de vitórias de graça, sobre programas que não jogaram. As posições não contam essas.`,
	trouble: (name, { games, forfeits, refusals }) =>
		`${name} perdeu por W.O. ${forfeits} de ${counted(games, 'partida')}${refusals > 0 ? `, e teve ${counted(refusals, 'resposta recusada', 'respostas recusadas')}` : ''}`,
	stray: (answer) => `Imprimiu ${answer}, que não é uma jogada.`,
	illegal: (answer, why) => `Fez a jogada inválida ${answer}. ${why}`,
	lapsed: (cause) => `Ao continuar depois do fim, para a nota parcial, ${cause}. Isso só pesa na nota parcial.`,
	inGames: (numbers) => `${numbers.length > 1 ? 'Partidas' : 'Partida'} ${numbers.join(', ')}`,
	record: 'Registro',
	csv: [
		'nome',
		'posição',
		'partidas',
		'vitórias',
		'taxa',
		'mínimo',
		'máximo',
		'disputadas',
		'parcial',
		'wo',
		'recusas',
		'defeito',
		'pasta',
	],
};

export const words: Bilingual<typeof en> = { en, pt };
