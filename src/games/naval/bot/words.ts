// What the coach of Batalha Naval says, in each language.
import type { Bilingual } from '../../../core/language.js';

const en = {
	sure: (cell: string): string => `Fire at ${cell}: a ship is certain to be there.`,
	finish: (cell: string, probability: string): string =>
		`Fire at ${cell}: it has a ${probability} chance of a hit, and helps most to finish what you have hit.`,
	hunt: (cell: string, probability: string): string =>
		`Fire at ${cell}: it has a ${probability} chance of a hit, and leaves the ships least room to hide.`,
	luck: (cell: string, probability: string): string =>
		`Fire at ${cell}, or anywhere: every cell has the same ${probability} chance of a hit.`,
	roomiest: (cell: string): string => `Fire at ${cell}: the odds are too hard to work out, but ships have most room there.`,
	place: (cell: string, heading: string): string => `Try this ship on ${cell}${heading}: a good shooter looks there late.`,
	headings: { none: '', right: ' right', down: ' down', left: ' left', up: ' up' },
	noRoom: 'Take the last ship back: the others no longer fit.',
	review: (good: number, shots: number, yours: string, best: string): string =>
		`Well-chosen shots: ${good} of ${shots}. Your average chance of a hit was ${yours}${yours === best ? '' : `; it could have been ${best}`}.`,
	worst: (number: number, cell: string, probability: string, other: string, better: string): string =>
		`Shot ${number} cost most: ${cell} had ${probability}, while ${other} had ${better}.`,
	allLuck: 'With only submarines, every shot had the same odds: this one was luck.',
	probabilities: (exact: boolean): string =>
		`The chance of a hit, in per cent (${exact ? 'exact' : 'sampled'}); sunk ships are in brackets:`,
	best: 'Best shot',
	none: 'none, as the whole fleet is sunk',
};

const pt: typeof en = {
	sure: (cell) => `Atire em ${cell}: com certeza há um navio ali.`,
	finish: (cell, probability) =>
		`Atire em ${cell}: a chance de acertar é de ${probability}, e é o melhor tiro para afundar o que você já atingiu.`,
	hunt: (cell, probability) =>
		`Atire em ${cell}: a chance de acertar é de ${probability}, e é o tiro que deixa menos esconderijos para os navios.`,
	luck: (cell, probability) => `Atire em ${cell}, ou onde quiser: a chance de acertar é de ${probability} em qualquer casa.`,
	roomiest: (cell) => `Atire em ${cell}: não deu para calcular as chances, mas é onde cabem mais navios.`,
	place: (cell, heading) => `Experimente pôr este navio em ${cell}${heading}: um bom atirador demora a procurar ali.`,
	headings: { none: '', right: ', para a direita', down: ', para baixo', left: ', para a esquerda', up: ', para cima' },
	noRoom: 'Tire o último navio: os outros não cabem mais.',
	review: (good, shots, yours, best) =>
		`Tiros bem escolhidos: ${good} de ${shots}. Sua chance média de acerto foi de ${yours}${yours === best ? '' : `; dava para chegar a ${best}`}.`,
	worst: (number, cell, probability, other, better) =>
		`O pior foi o ${number}º: ${cell} tinha ${probability} de chance, contra ${better} de ${other}.`,
	allLuck: 'Só com submarinos, todos os tiros têm a mesma chance: a partida foi decidida na sorte.',
	probabilities: (exact) => `Chance de acerto, em % (${exact ? 'exata' : 'estimada'}); navios afundados entre colchetes:`,
	best: 'Melhor tiro',
	none: 'nenhum, pois a frota toda já afundou',
};

export const words: Bilingual<typeof en> = { en, pt };
