// What Skyliners says, in each language. The coach's sentences are in bot/words.ts.
import type { GameWords } from '../../core/game.js';
import { type Bilingual, counted, listed } from '../../core/language.js';
import type { Refusal } from '../../core/result.js';
import { quoted } from '../../core/text.js';
import type { Piece } from './city.js';
import { cover } from './cover.js';
import type { SkylinersOptions } from './rules.js';

/** This game's own refusals, in English. Their keys are its codes. */
const refusals = {
	'no-piece': (r: Refusal<string>): string => `You have no ${r.name} left.`,
	roofed: (r: Refusal<string>): string => `${r.cell} has a roof, and nothing goes on a roof.`,
	parked: (r: Refusal<string>): string => `${r.cell} is a park, and nothing goes on a park.`,
	'roof-needs-floor': (r: Refusal<string>): string => `A roof goes only on a floor, and ${r.cell} has none.`,
	'park-needs-ground': (r: Refusal<string>): string => `A park goes only on the ground, and ${r.cell} has a building.`,
	'needs-piece': (r: Refusal<string>): string => `Say which piece: floor ${r.cell}, roof ${r.cell} or park ${r.cell}.`,
	'already-resigned': (): string => 'You have already resigned.',
	'bad-side': (r: Refusal<string>): string =>
		`${r.line ? `Line ${r.line}: ` : ''}${quoted(r.text)} is not a side. Choose north, east, south or west.`,
	'bad-stock': (r: Refusal<string>): string => `Line ${r.line}: a stock is three numbers: up to 12 floors, 3 roofs and 1 park.`,
	'said-twice': (r: Refusal<string>): string => `Line ${r.line}: ${quoted(r.text)} was already given.`,
	'bad-building': (r: Refusal<string>): string =>
		`Line ${r.line}: this position cannot occur, as the pieces cannot build ${quoted(r.text)}.`,
	'no-centre': (r: Refusal<string>): string => `Line ${r.line}: this position cannot occur, as C3 is always a park.`,
	'too-many-pieces': (r: Refusal<string>): string =>
		`This position cannot occur: it has ${r.count} ${r.name}s, and the game has ${r.limit}.`,
	'no-forced-win': (): string => 'This position is no puzzle: no move in it is proved to win.',
	stuck: (): string => 'The side to move has no legal move. Check the turn and the stocks.',
};

declare module '../../core/result.js' {
	interface RefusalCodes extends Record<keyof typeof refusals, true> {}
}

const en = {
	...cover.en,
	rules: [
		'Four players sit round a city that starts with a park and six floors, and place one piece a turn. A floor goes on the ground or on a floor. A roof goes on a floor, adds 1 and closes the building. A park goes on the ground and closes it.',
		'You look along five lines from your side, and see each building that is taller than all those before it. When someone places their last floor the round is played out, and whoever sees the most buildings wins.',
	],
	keys: [
		['1, 2, 3', 'choose a floor, a roof or a park; each turn starts with the floor'],
		['Space, click', 'place the piece'],
		['V', 'see the city from the next side'],
		['T', 'see it in 3D, in a large colour window; at the end, the plan or the count'],
	] as GameWords['keys'],
	commands: [
		['floor B2', 'place a floor; roof B2 and park B2 place the other pieces'],
		['view north', 'show the city from a side: north, east, south or west'],
	] as GameWords['keys'],
	seats: ['North', 'East', 'South', 'West'],
	score: 'buildings',
	options: {
		series: { label: 'Series', help: 'four games, each seat starting one; the most buildings in all wins' },
		guided: { label: 'Guided game', help: 'new here? five moves as North that teach the game, against gentle rivals' },
	},
	refusals,
	pieces: { floor: 'floor', roof: 'roof', park: 'park' },
	describe: ({ series, guided }: SkylinersOptions): string => (guided ? 'guided' : series ? 'series' : 'one game'),
	played: (seat: string, piece: Piece, cell: string): string => `${seat}: ${piece} on ${cell}.`,
	round: (round: number): string => `round ${round}`,
	gameOf: (game: number): string => `game ${game} of 4`,
	toMove: (side: string, name?: string | null): string => `${name ? `${name} (${side})` : side} to move`,
	yourTurn: (side: string): string => `Your turn (${side}).`,
	lastRound: 'Last round!',
	winners: (seats: string[], count: number, series: boolean): string =>
		`${listed(seats, 'en')} ${seats.length > 1 ? 'share' : 'wins'} the ${series ? 'series' : 'game'}, with ${counted(count, 'building')}!`,
	winAlone: (moves: number): string => `Win alone ${moves > 1 ? 'within two moves' : 'with this move'}; a tie loses.`,
	onlyTies: (seat: string, others: string[], count: number): string =>
		`${seat} only ties with ${listed(others, 'en')}, at ${counted(count, 'building')}, and loses.`,
	nobodyWins: 'Everyone resigned, so nobody wins.',
	resigned: (side: string, name?: string | null): string => `${name ?? side} resigned, and the computer takes over.`,
	forfeited: (side: string, name?: string | null): string => `${name ?? side} forfeited, and the computer takes over.`,
	resigning: 'A computer takes over your side, and that side cannot win.',
	computerFor: (side: string): string => `Computer (${side})`,
	gaveUp: { resigned: 'resigned', forfeited: 'forfeited' },
	viewFrom: (seat: string, count: number): string => `${seat} sees ${counted(count, 'building')}`,
	inLine: (line: string, seen: string[]): string => `${line}: ${seen.length ? `sees ${listed(seen, 'en')}` : 'no building'}.`,
	building: (cell: string, height: number): string => `${cell} (height ${height})`,
	row: 'Row',
	column: 'Column',
	openTo: (piece: string, cells: string): string => `A ${piece} may go on: ${cells}`,
	anyBut: 'any cell but',
	nowhere: 'no cell',
	heads: { sees: 'sees', floors: 'floors', roofs: 'roofs', parks: 'parks', total: 'total', byRound: 'by round' },
	you: 'you',
	finalCount: 'Final count',
	front: {
		row: 'row',
		column: 'col',
		sees: 'sees',
		seen: 'seen',
		hidden: 'hidden',
		preview: 'your piece, if you place it',
		stock: 'left',
	},
	count: {
		from: (side: string): string => `From the ${side} you can see:`,
		line: (line: string, cells: string[]): string => `${line}: ${cells.length > 0 ? listed(cells, 'en') : 'no building'}`,
		inAll: (counts: string, count: number): string => `In all: ${counts} = ${count}`,
		wins: 'and wins',
		ties: 'and only ties',
		sees: (count: number): string => `sees ${counted(count, 'building')}`,
		series: (count: number, total: number): string => `sees ${count}, total ${total}`,
		chart: (rounds: number): string => `Buildings seen, rounds 1 to ${rounds}`,
	},
	legend: {
		seen: (side: string): string => `( ) ${side} sees`,
		floor: '▲ ♣ close a cell',
		other: '+ may go here',
		wins: '[ ] wins',
		wrong: '× no',
	},
	footer: { place: 'place', turn: 'next side', go: 'next game' },
	looks: { plan: 'plan', street: 'street', model: '3D', count: 'count' },
	guideSteps: {
		see: (cell: string): string =>
			`You are North and look down the columns: each building you see is a point. Put a floor on ${cell} to see one more.`,
		taller: (cell: string): string =>
			`A building shows only if it is taller than all before it. ${cell} is hidden from you: raise it with a floor to see it.`,
		roof: (cell: string): string => `A roof adds 1 and closes a building for good: it grows no more. Put your roof on ${cell}.`,
		park: (cell: string): string => `A park closes the ground, so nothing rises there to block you. Put your park on ${cell}.`,
		last: (cell: string): string =>
			`When someone runs out of floors, that round is the last. Put your last floor on ${cell}. In a real game you have 12.`,
		'any-floor': (cell: string): string => `You score each building that is taller than all before it. Put a floor on ${cell}.`,
		'any-roof': (cell: string): string => `A roof adds 1 and closes a building for good. Put your roof on ${cell}.`,
		'any-park': (cell: string): string => `A park closes the ground: nothing can be built there. Put your park on ${cell}.`,
	},
};

const pt: typeof en = {
	...cover.pt,
	rules: [
		'A cidade começa com um parque e seis andares. Quatro jogadores, um de cada lado, colocam uma peça por vez. O andar vai no chão ou sobre outro andar. O telhado vai sobre um andar, soma 1 e fecha o prédio. O parque vai no chão e fecha a casa.',
		'Do seu lado, você olha para cinco fileiras e só vê os prédios mais altos que todos os que estão na frente deles. Quando alguém coloca seu último andar, a rodada vai até o fim, e vence quem vê mais prédios.',
	],
	keys: [
		['1, 2, 3', 'escolhe andar, telhado ou parque; a cada vez, o andar já vem escolhido'],
		['Espaço, clique', 'coloca a peça'],
		['V', 'mostra a cidade vista do próximo lado'],
		['T', 'mostra em 3D, numa janela grande e colorida; no fim, a planta ou a contagem'],
	],
	commands: [
		['andar B2', 'coloca um andar; telhado B2 e parque B2 colocam as outras peças'],
		['vista norte', 'mostra a cidade vista de um lado: norte, leste, sul ou oeste'],
	],
	seats: ['Norte', 'Leste', 'Sul', 'Oeste'],
	score: 'prédios',
	options: {
		series: { label: 'Série', help: 'quatro partidas, cada uma começando por um lado; vence quem somar mais prédios' },
		guided: { label: 'Partida guiada', help: 'primeira vez? aprenda em cinco jogadas, com rivais que pegam leve' },
	},
	refusals: {
		'no-piece': (r) => `Você não tem mais nenhum ${pt.pieces[r.name as Piece]}.`,
		roofed: (r) => `${r.cell} já tem telhado, e nada vai sobre um telhado.`,
		parked: (r) => `${r.cell} é um parque, e nada vai sobre um parque.`,
		'roof-needs-floor': (r) => `Um telhado só vai sobre um andar, e ${r.cell} não tem nenhum.`,
		'park-needs-ground': (r) => `Um parque só vai no chão, e ${r.cell} tem um prédio.`,
		'needs-piece': (r) => `Diga qual é a peça: andar ${r.cell}, telhado ${r.cell} ou parque ${r.cell}.`,
		'already-resigned': () => 'Você já desistiu.',
		'bad-side': (r) =>
			`${r.line ? `Linha ${r.line}: ` : ''}${quoted(r.text)} não é um lado. Escolha norte, leste, sul ou oeste.`,
		'bad-stock': (r) => `Linha ${r.line}: o estoque deve ter três números: até 12 andares, 3 telhados e 1 parque.`,
		'said-twice': (r) => `Linha ${r.line}: ${quoted(r.text)} já foi informado.`,
		'bad-building': (r) =>
			`Linha ${r.line}: esta posição é impossível, pois não dá para construir ${quoted(r.text)} com as peças do jogo.`,
		'no-centre': (r) => `Linha ${r.line}: esta posição é impossível, pois C3 é sempre um parque.`,
		'too-many-pieces': (r) =>
			`Esta posição é impossível: há ${r.count} ${pt.pieces[r.name as Piece]}s, e o jogo só tem ${r.limit}.`,
		'no-forced-win': () => 'Esta posição não é um problema: não há nela uma jogada de vitória comprovada.',
		stuck: () => 'O lado da vez não tem nenhuma jogada possível. Confira a vez e os estoques.',
	},
	pieces: { floor: 'andar', roof: 'telhado', park: 'parque' },
	describe: ({ series, guided }) => (guided ? 'guiada' : series ? 'série' : 'partida única'),
	played: (seat, piece, cell) => `${seat}: ${pt.pieces[piece]} em ${cell}.`,
	round: (round) => `rodada ${round}`,
	gameOf: (game) => `partida ${game} de 4`,
	toMove: (side, name) => (name ? `vez de ${name} (${side})` : `vez do ${side}`),
	yourTurn: (side) => `Sua vez (${side}).`,
	lastRound: 'Última rodada!',
	winners: (seats, count, series) =>
		`${listed(seats, 'pt')} ${seats.length > 1 ? 'empatam na' : 'vence a'} ${series ? 'série' : 'partida'}, com ${counted(count, 'prédio')}!`,
	winAlone: (moves) => `Vença ${moves > 1 ? 'em até duas jogadas' : 'com esta jogada'}; empate é derrota.`,
	onlyTies: (seat, others, count) => `${seat} só empata com ${listed(others, 'pt')}, em ${counted(count, 'prédio')}, e perde.`,
	nobodyWins: 'Todos desistiram, e ninguém vence.',
	resigned: (side, name) => `${name ?? `O ${side}`} desistiu, e o computador joga em seu lugar.`,
	forfeited: (side, name) => `${name ?? `O ${side}`} perdeu por W.O., e o computador joga em seu lugar.`,
	resigning: 'O computador assume o seu lado, que não pode mais vencer.',
	computerFor: (side) => `Computador (${side})`,
	gaveUp: { resigned: 'desistiu', forfeited: 'W.O.' },
	viewFrom: (seat, count) => `O ${seat} vê ${counted(count, 'prédio')}`,
	inLine: (line, seen) => `${line}: ${seen.length ? `vê ${listed(seen, 'pt')}` : 'nenhum prédio'}.`,
	building: (cell, height) => `${cell} (altura ${height})`,
	row: 'Linha',
	column: 'Coluna',
	openTo: (piece, cells) => `Onde cabe um ${piece}: ${cells}`,
	anyBut: 'qualquer casa, menos',
	nowhere: 'nenhuma casa',
	heads: { sees: 'vê', floors: 'andares', roofs: 'telhados', parks: 'parques', total: 'total', byRound: 'rodada a rodada' },
	you: 'você',
	finalCount: 'Contagem final',
	front: {
		row: 'linha',
		column: 'col.',
		sees: 'vê',
		seen: 'à vista',
		hidden: 'oculto',
		preview: 'sua peça, se você a colocar',
		stock: 'peças',
	},
	count: {
		from: (side) => `Do ${side}, dá para ver:`,
		line: (line, cells) => `${line}: ${cells.length > 0 ? listed(cells, 'pt') : 'nenhum prédio'}`,
		inAll: (counts, count) => `Ao todo: ${counts} = ${count}`,
		wins: 'e vence',
		ties: 'e só empata',
		sees: (count) => `vê ${counted(count, 'prédio')}`,
		series: (count, total) => `vê ${count}, total ${total}`,
		chart: (rounds) => `Prédios vistos, rodadas 1 a ${rounds}`,
	},
	legend: {
		seen: (side) => `( ) o ${side} vê`,
		floor: '▲ ♣ fecham o lote',
		other: '+ cabe aqui',
		wins: '[ ] vence',
		wrong: '× não',
	},
	footer: { place: 'colocar', turn: 'girar', go: 'próxima partida' },
	looks: { plan: 'planta', street: 'rua', model: '3D', count: 'contagem' },
	guideSteps: {
		see: (cell) =>
			`Você é o Norte e olha pelas colunas: cada prédio que vê vale um ponto. Coloque um andar em ${cell} para ver mais um.`,
		taller: (cell) =>
			`Um prédio só aparece se for mais alto que os da frente. ${cell} está escondido: coloque mais um andar ali para vê-lo.`,
		roof: (cell) => `O telhado soma 1 e fecha o prédio de vez: ele não cresce mais. Coloque seu telhado em ${cell}.`,
		park: (cell) => `O parque ocupa o terreno: ninguém constrói ali para tapar sua vista. Coloque seu parque em ${cell}.`,
		last: (cell) =>
			`Quando alguém fica sem andares, a rodada é a última. Coloque seu último andar em ${cell}. Na partida de verdade, você tem 12.`,
		'any-floor': (cell) => `Cada prédio mais alto que os da frente vale um ponto. Coloque um andar em ${cell}.`,
		'any-roof': (cell) => `O telhado soma 1 e fecha o prédio de vez. Coloque seu telhado em ${cell}.`,
		'any-park': (cell) => `O parque ocupa o terreno: ninguém mais constrói ali. Coloque seu parque em ${cell}.`,
	},
};

export const words: Bilingual<typeof en> = { en, pt };
