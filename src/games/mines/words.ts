// What Caça-Minas says, in each language. The coach's sentences are in bot/words.ts.
import { explainFileKind } from '../../core/file-kind.js';
import type { GameWords } from '../../core/game.js';
import { type Bilingual, counted, decimal, type Language } from '../../core/language.js';
import { PRESET_WORDS } from '../../core/presets.js';
import type { Refusal } from '../../core/result.js';
import { quoted } from '../../core/text.js';
import { cover } from './cover.js';
import { FIELD_LEVELS, fieldLevelOf, usualTime } from './levels.js';
import type { MinesOptions } from './options.js';
import { REPLAY_FILES } from './replay-files.js';

/** Names a field and each rule in which it differs from the original ones. For people, the standard preset stands for its two. */
function describe(options: MinesOptions, language: Language, forPrograms = false): string {
	const words = language === 'en' ? en : pt;
	const { width, height, mines, first, win, time, noGuess, logic, autoFlag, board, retry, beat } = options;
	const level = board && !retry ? undefined : fieldLevelOf(options);
	const standard = !forPrograms && win === 'clear' && time === null;
	const parts = [
		beat && !forPrograms && words.variants.beat(decimal(beat / 1000, 3, language)),
		level ? words.options.level.choices[level] : `${width}×${height}, ${words.mineCount(mines)}`,
		logic ? words.variants.logic(words.options.logic.choices[logic]) : noGuess && words.variants.noGuess,
		!noGuess && !board && first !== 'safe' && words.variants[first],
		standard ? words.variants.standard : win === 'clear' && words.variants.clear,
		!standard && time !== usualTime(options) && (time === null ? words.variants.untimed : `${time} s`),
		autoFlag && words.variants.autoFlag,
	];
	return parts.filter(Boolean).join(', ');
}

/** Each level's field in a few words, given the word for a mine. */
function levelNotes(mine: string): Record<string, string> {
	const levels = Object.entries(FIELD_LEVELS);
	return Object.fromEntries(
		levels.map(([name, { width, height, mines }]) => [name, `${width}×${height}, ${counted(mines, mine)}`]),
	);
}

/** This game's own refusals, in English. Their keys are its codes. */
const refusals = {
	flagged: (r: Refusal<string>): string => `${r.cell} has a flag. Take it off before revealing.`,
	'already-open': (r: Refusal<string>): string => `${r.cell} is already open, with nothing left to reveal round it.`,
	'flags-differ': (r: Refusal<string>): string => `${r.cell} shows ${r.limit} but has ${counted(r.count, 'flag')} round it.`,
	'flag-on-open': (r: Refusal<string>): string => `${r.cell} is open, and a flag goes only on a hidden cell.`,
	'mark-on-open': (r: Refusal<string>): string => `${r.cell} is open, and a question mark goes only on a hidden cell.`,
	'too-many-mines': (r: Refusal<string>): string =>
		`A ${r.text} field holds at most ${counted(r.limit, 'mine')}, not ${r.count}: it needs at least one mine and one safe cell.`,
	'board-too-big': (r: Refusal<string>): string =>
		`The board is ${r.text} with ${counted(r.count, 'mine')}. The limit is 40×20 with 100 mines, or 100×100 with --big.`,
	'board-without-mines': (): string => 'The board has no mine, and needs at least one.',
	'no-board': (r: Refusal<string>): string => `There is no file ${quoted(r.text)}, and it is not a game ID either.`,
	'many-boards': (): string => 'The file holds several game IDs. Give one at a time.',
	'wrong-kind': (r: Refusal<string>): string => explainFileKind(r.text ?? '', 'en', [REPLAY_FILES]),
	'mines-not-marked': (r: Refusal<string>): string =>
		`This is a position, not a whole board: it has ${counted(r.limit, 'mine')}, and its M and F cells add up to ${r.count}. "mines analyze" reads it.`,
	'id-without-layout': (): string =>
		"This ID has no mines yet. Open a cell in Simon Tatham's Mines first, then copy the game ID, not the random seed.",
	'bad-id': (): string => 'A game ID looks like 9x9:2,0,m1e428052c3cdb32be9a18: the size, the start, then the mines in hex.',
	'id-length': (r: Refusal<string>): string => `The game ID has ${r.count} hex digits, and its size needs ${r.limit}.`,
	'bad-start': (r: Refusal<string>): string => `The game ID starts at ${r.text}, which is a mine or is off the field.`,
	'mbf-length': (r: Refusal<string>): string =>
		`This is no whole MBF board: it has ${r.count} bytes, and its mine count needs ${r.limit}.`,
	'mbf-mine': (r: Refusal<string>): string =>
		`Mine ${r.count} of the MBF board, at ${r.text}, is off the field or is given twice.`,
	'mbf-count': (): string => 'An MBF file holds one board, so --count must be 1.',
	'no-logical-field': (r: Refusal<string>): string =>
		`No field that needs no guess was found from ${r.cell}. Try another first cell, or fewer mines.`,
	'no-graded-field': (r: Refusal<string>): string =>
		`No field of ${r.text} logic was found from ${r.cell}. Try another first cell, or ${r.text === 'easy' ? 'fewer mines' : 'a larger field with a mine for every five to eight cells'}.`,
	'beat-without-board': (): string => 'A time to beat belongs to one field, so --beat needs --board.',
	'link-without-board': (): string => 'This link holds no field. Copy the whole link of a challenge.',
	'race-with-logic': (): string => 'A race takes no --logic. Its field needs no guess, and is of any grade.',
	'race-too-dense': (): string => 'A race needs a field that takes no guess, and none was found. Try fewer mines.',
	'race-too-sparse': (): string => 'The first cell would open this whole field, leaving no race. Try more mines or more cells.',
	'out-of-race': (): string => 'You are already out of this race.',
	'no-header': (): string => 'The position must start with a line such as 9x9x10: width, height and mines.',
	'bad-header': (r: Refusal<string>): string =>
		`Line ${r.line}: a position is from 1×1 to 100×100, with no more mines than cells.`,
	impossible: (): string => 'This position cannot occur: no layout fits its numbers and its mine count.',
};

declare module '../../core/result.js' {
	interface RefusalCodes extends Record<keyof typeof refusals, true> {}
}

const en = {
	...cover.en,
	rules: [
		'An open cell shows how many of its eight neighbours are mines. Revealing a mine loses.',
		'Under the standard rules you win by opening every safe cell, and the clock only times you. Under the original ones you win when the flags are exactly the mines, before the countdown ends; the seconds left are your score.',
	],
	keys: [
		['Space, click', 'reveal; on a number with its flags, reveal round it'],
		['X, right click', 'put a flag on, or take it off'],
		['Z', 'put a question mark on, or take it off; it is only a note'],
		[
			'Middle click',
			'only reveal round a number; so do both buttons, and Shift+click or Alt+click where the terminal passes them on',
		],
		['P', 'pause, with the field hidden'],
		['F2', 'a new game, at any moment'],
		['T', 'after the end, the same field again, as practice'],
	] as GameWords['keys'],
	commands: [
		['B7', 'reveal; on a number with its flags, reveal round it'],
		['x B7, flag B7', 'put a flag on, or take it off'],
		['mark B7', 'put a question mark on, or take it off; it is only a note'],
	] as GameWords['keys'],
	seats: ['Player'],
	score: 's left',
	onlineForm: 'race',
	options: {
		preset: {
			...PRESET_WORDS.en,
			notes: { original: 'flag every mine before time runs out', standard: 'open every safe cell; the clock counts up' },
			help: 'flag the mines against a countdown (original), or clear the field while the clock counts up (standard)',
		},
		level: {
			label: 'Level',
			help: 'beginner 9×9 with 10 mines, intermediate 16×16 with 40, expert 30×16 with 99, max 40×20 with 100',
			choices: { beginner: 'beginner', intermediate: 'intermediate', expert: 'expert', max: 'max', custom: 'custom' },
			notes: levelNotes('mine'),
		},
		width: { label: 'Width', help: 'columns, up to 40 (100 on a big field)' },
		height: { label: 'Height', help: 'rows, up to 20 (100 on a big field)' },
		mines: { label: 'Mines', help: 'mines, up to 100 (as many as fit on a big field)' },
		big: { label: 'Big field', help: 'allow up to 100×100 and any number of mines; the view scrolls' },
		first: {
			label: 'First cell',
			help: 'the first reveal is no mine (safe), has none round it either (open), or is left to luck (any)',
			choices: { safe: 'safe', open: 'open', any: 'any' },
		},
		win: {
			label: 'To win',
			help: 'flag exactly the mines (flags), or open every safe cell (clear)',
			choices: { flags: 'flag the mines', clear: 'clear the field' },
		},
		time: { label: 'Seconds', help: 'the countdown, or off; by default the cells plus 5 for each mine' },
		'no-guess': { label: 'No guessing', help: 'a field that logic alone can finish' },
		logic: {
			label: 'Logic',
			help: 'a no-guess field that takes one number at a time (easy), two together (medium) or more (hard)',
			choices: { any: 'any', easy: 'easy', medium: 'medium', hard: 'hard' },
		},
		'auto-flag': { label: 'Auto-flag', help: 'flag the cells that one number forces; such games have their own best times' },
		board: {
			label: 'Board',
			help: "play a given layout: a text, .mine or MBF file, another program's replay, an ID from Simon Tatham's Mines, or a challenge's link",
		},
		beat: { label: 'Time to beat', help: "a friend's time on that board, in milliseconds" },
		count: { label: 'Count', help: 'how many boards to print' },
		format: { label: 'Format', help: 'an ID a line, rows of * and ., or one MBF file' },
	},
	refusals,
	variants: {
		noGuess: 'no guessing',
		open: 'open start',
		any: 'any start',
		clear: 'clear',
		untimed: 'no clock',
		standard: 'standard',
		autoFlag: 'auto-flag',
		logic: (grade: string): string => `${grade} logic`,
		beat: (time: string): string => `beat ${time} s`,
	},
	footer: { reveal: 'reveal', flag: 'flag' },
	describe: (options: MinesOptions, forPrograms?: boolean): string => describe(options, 'en', forPrograms),
	mineCount: (count: number): string => counted(count, 'mine'),
	tally: (flags: number, mines: number, seconds: number | null): string =>
		`Flags: ${flags} of ${mines}.${seconds === null ? '' : ` Seconds left: ${seconds}.`}`,
	opened: (count: number): string => `${counted(count, 'cell')} opened.`,
	flagged: (cell: string, on: boolean): string => `Flag ${on ? 'on' : 'off'} ${cell}.`,
	questioned: (cell: string, on: boolean): string => `Question mark ${on ? 'on' : 'off'} ${cell}.`,
	start: {
		flags: 'Reveal a cell to begin. Flag every mine to win.',
		clear: 'Reveal a cell to begin. Open every safe cell to win.',
	},
	onlyMinesLeft: 'Every safe cell is open. Flag the mines that are left to win.',
	wrongFlag: 'There are enough flags, but not all of them are on mines.',
	you: 'You',
	computer: 'The computer',
	won: (who: string, time: string, left: number | null): string =>
		`${who} won in ${time} s${left === null ? '' : `, with ${counted(left, 'second')} left`}!`,
	challenge: {
		start: (time: string): string => `The time to beat is ${time} s.`,
		faster: (time: string, by: string): string => `That beats ${time} s by ${by} s.`,
		slower: (time: string, by: string): string => `That is ${by} s behind ${time} s.`,
		tied: (time: string): string => `That ties with ${time} s.`,
		lost: (time: string): string => `The time of ${time} s stands.`,
	},
	legend: 'Chance of a mine:',
	blown: (cell: string): string => `Boom! ${cell} was a mine.`,
	timeUp: 'Time is up.',
	resigned: (who: string): string => `${who} resigned.`,
	forfeited: (who: string): string => `${who} forfeited.`,
};

type Words = typeof en;

const pt: Words = {
	...cover.pt,
	rules: [
		'Uma casa aberta mostra quantas minas há nas oito casas vizinhas. Você perde se abrir uma mina.',
		'Nas regras padrão, vence quem abre todas as casas seguras, e o relógio só marca o tempo. Nas originais, vence quem marca todas as minas, sem nenhuma bandeira a mais, antes que o tempo acabe; os segundos que sobram são a pontuação.',
	],
	keys: [
		['Espaço, clique', 'abre a casa; num número com as minas marcadas, abre em volta'],
		['X, clique direito', 'põe ou tira uma bandeira'],
		['Z', 'põe ou tira uma interrogação, que é só um lembrete'],
		[
			'Botão do meio',
			'só abre em volta de um número; os dois botões juntos também, e Shift+clique ou Alt+clique, se o terminal deixar',
		],
		['P', 'pausa e esconde o campo'],
		['F2', 'começa outra partida, a qualquer momento'],
		['T', 'no fim, tenta o mesmo campo de novo, como treino'],
	],
	commands: [
		['B7', 'abre a casa; num número com as minas marcadas, abre em volta'],
		['x B7, marcar B7', 'põe ou tira uma bandeira'],
		['dúvida B7', 'põe ou tira uma interrogação, que é só um lembrete'],
	],
	seats: ['Jogador'],
	score: 's de sobra',
	onlineForm: 'corrida',
	options: {
		preset: {
			...PRESET_WORDS.pt,
			notes: {
				original: 'marque todas as minas antes que o tempo acabe',
				standard: 'abra todas as casas seguras; o relógio só marca o tempo',
			},
			help: 'marcar as minas antes que o tempo acabe (originais) ou limpar o campo sem limite de tempo (padrão)',
		},
		level: {
			label: 'Nível',
			help: 'iniciante 9×9 com 10 minas, intermediário 16×16 com 40, especialista 30×16 com 99, máximo 40×20 com 100',
			choices: {
				beginner: 'iniciante',
				intermediate: 'intermediário',
				expert: 'especialista',
				max: 'máximo',
				custom: 'personalizado',
			},
			notes: levelNotes('mina'),
		},
		width: { label: 'Largura', help: 'colunas, até 40 (100 num campo grande)' },
		height: { label: 'Altura', help: 'linhas, até 20 (100 num campo grande)' },
		mines: { label: 'Minas', help: 'minas, até 100 (quantas couberem num campo grande)' },
		big: { label: 'Campo grande', help: 'permite até 100×100 e qualquer número de minas; a tela rola' },
		first: {
			label: 'Primeira casa',
			help: 'a primeira casa não é mina (segura), não tem minas em volta (aberta) ou fica por conta da sorte (qualquer)',
			choices: { safe: 'segura', open: 'aberta', any: 'qualquer' },
		},
		win: {
			label: 'Para vencer',
			help: 'marcar exatamente as minas (bandeiras) ou abrir todas as casas seguras (limpar)',
			choices: { flags: 'marcar as minas', clear: 'limpar o campo' },
		},
		time: {
			label: 'Segundos',
			help: 'a contagem regressiva, ou off para desligar; por padrão, o número de casas mais 5 por mina',
		},
		'no-guess': { label: 'Sem chute', help: 'um campo que se resolve só com lógica' },
		logic: {
			label: 'Lógica',
			help: 'um campo sem chute que pede um número de cada vez (fácil), dois juntos (média) ou mais (difícil)',
			choices: { any: 'qualquer', easy: 'fácil', medium: 'média', hard: 'difícil' },
		},
		'auto-flag': {
			label: 'Marcação automática',
			help: 'marca as minas que um só número revela; essas partidas têm recordes à parte',
		},
		board: {
			label: 'Campo pronto',
			help: 'joga um campo pronto: arquivo de texto, .mine ou MBF, replay de outro programa, um ID do Mines de Simon Tatham ou o link de um desafio',
		},
		beat: { label: 'Tempo a bater', help: 'o tempo de um amigo nesse campo, em milissegundos' },
		count: { label: 'Quantidade', help: 'quantos campos gerar' },
		format: { label: 'Formato', help: 'um ID por linha, linhas de * e ., ou um arquivo MBF' },
	},
	refusals: {
		flagged: (r) => `${r.cell} tem uma bandeira. Tire a bandeira antes de abrir.`,
		'already-open': (r) => `${r.cell} já está aberta, e não há mais o que abrir em volta.`,
		'flags-differ': (r) =>
			`${r.cell} mostra ${r.limit}, mas ${r.count ? `tem ${counted(r.count, 'bandeira')}` : 'não tem nenhuma bandeira'} em volta.`,
		'flag-on-open': (r) => `${r.cell} já está aberta. Só dá para marcar casas fechadas.`,
		'mark-on-open': (r) => `${r.cell} já está aberta. A interrogação só vai em casas fechadas.`,
		'too-many-mines': (r) =>
			`Um campo ${r.text} comporta no máximo ${counted(r.limit, 'mina')}, e não ${r.count}: é preciso ter pelo menos uma mina e uma casa segura.`,
		'board-too-big': (r) =>
			`O campo é ${r.text} com ${counted(r.count, 'mina')}. O limite é 40×20 com 100 minas, ou 100×100 com --big.`,
		'board-without-mines': () => 'O campo não tem minas e precisa de pelo menos uma.',
		'no-board': (r) => `Não existe o arquivo ${quoted(r.text)}, e isso também não é um ID de jogo.`,
		'many-boards': () => 'O arquivo tem vários IDs de jogo. Passe um de cada vez.',
		'wrong-kind': (r) => explainFileKind(r.text ?? '', 'pt', [REPLAY_FILES]),
		'mines-not-marked': (r) =>
			`Isto é uma posição, e não um campo completo: tem ${counted(r.limit, 'mina')}, mas as casas com M ou F somam ${r.count}. Use "mines analyze".`,
		'id-without-layout': () =>
			'Este ID ainda não tem minas. Abra uma casa no Mines de Simon Tatham e depois copie o ID do jogo, e não a semente.',
		'bad-id': () => 'Um ID de jogo é assim: 9x9:2,0,m1e428052c3cdb32be9a18, com o tamanho, o início e as minas em hexadecimal.',
		'id-length': (r) => `O ID tem ${r.count} dígitos hexadecimais, e o tamanho dele pede ${r.limit}.`,
		'bad-start': (r) => `O ID começa em ${r.text}, que é uma mina ou fica fora do campo.`,
		'mbf-length': (r) => `Este MBF está incompleto ou corrompido: tem ${r.count} bytes, e o número de minas pede ${r.limit}.`,
		'mbf-mine': (r) => `A mina ${r.count} do MBF, em ${r.text}, fica fora do campo ou está repetida.`,
		'mbf-count': () => 'Um arquivo MBF guarda um só campo, então --count deve ser 1.',
		'no-logical-field': (r) =>
			`Não foi possível gerar um campo sem chute a partir de ${r.cell}. Tente outra casa inicial, ou menos minas.`,
		'no-graded-field': (r) =>
			`Não foi possível gerar um campo com essa lógica a partir de ${r.cell}. Tente outra casa inicial, ou ${r.text === 'easy' ? 'menos minas' : 'um campo maior, com uma mina a cada cinco a oito casas'}.`,
		'beat-without-board': () => 'O tempo a bater vale para um só campo, então --beat precisa de --board.',
		'link-without-board': () => 'Este link não traz nenhum campo. Copie o link inteiro do desafio.',
		'race-with-logic': () => 'A corrida não aceita --logic. O campo dela é sem chute, com lógica de qualquer nível.',
		'race-too-dense': () => 'A corrida precisa de um campo sem chute, e não foi possível gerar um. Tente com menos minas.',
		'race-too-sparse': () =>
			'A primeira casa abriria o campo inteiro, e não haveria corrida. Tente com mais minas ou mais casas.',
		'out-of-race': () => 'Você já está fora desta corrida.',
		'no-header': () => 'A posição deve começar com uma linha como 9x9x10: largura, altura e minas.',
		'bad-header': (r) => `Linha ${r.line}: uma posição vai de 1×1 a 100×100, e não tem mais minas do que casas.`,
		impossible: () => 'Esta posição é impossível: nenhuma distribuição das minas bate com os números e com o total.',
	},
	variants: {
		noGuess: 'sem chute',
		open: 'início aberto',
		any: 'início na sorte',
		clear: 'limpar',
		untimed: 'sem relógio',
		standard: 'padrão',
		autoFlag: 'marcação automática',
		logic: (grade) => `lógica ${grade}`,
		beat: (time) => `bata ${time} s`,
	},
	footer: { reveal: 'abrir', flag: 'marcar' },
	describe: (options) => describe(options, 'pt'),
	mineCount: (count) => counted(count, 'mina'),
	tally: (flags, mines, seconds) =>
		`Bandeiras: ${flags} de ${mines}.${seconds === null ? '' : ` Segundos restantes: ${seconds}.`}`,
	opened: (count) => `${counted(count, 'casa aberta', 'casas abertas')}.`,
	flagged: (cell, on) => (on ? `Bandeira em ${cell}.` : `Bandeira retirada de ${cell}.`),
	questioned: (cell, on) => (on ? `Interrogação em ${cell}.` : `Interrogação retirada de ${cell}.`),
	start: {
		flags: 'Abra uma casa para começar. Marque todas as minas para vencer.',
		clear: 'Abra uma casa para começar. Abra todas as seguras para vencer.',
	},
	onlyMinesLeft: 'Todas as casas seguras estão abertas. Marque as minas que faltam para vencer.',
	wrongFlag: 'Já há bandeiras suficientes, mas alguma está no lugar errado.',
	you: 'Você',
	computer: 'O computador',
	won: (who, time, left) => `${who} venceu em ${time} s${left === null ? '' : `, com ${counted(left, 'segundo')} de sobra`}!`,
	challenge: {
		start: (time) => `O tempo a bater é ${time} s.`,
		faster: (time, by) => `Bateu os ${time} s por ${by} s.`,
		slower: (time, by) => `Ficou ${by} s atrás dos ${time} s.`,
		tied: (time) => `Empatou com os ${time} s.`,
		lost: (time) => `A marca de ${time} s continua de pé.`,
	},
	legend: 'Chance de mina:',
	blown: (cell) => `Bum! Havia uma mina em ${cell}.`,
	timeUp: 'O tempo acabou.',
	resigned: (who) => `${who} desistiu.`,
	forfeited: (who) => `${who} perdeu por W.O.`,
};

export const words: Bilingual<Words> = { en, pt };
