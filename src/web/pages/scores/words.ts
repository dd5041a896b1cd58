// What the scores page says, in each language, beyond what every front end says of scores.
import type { Bilingual } from '../../../core/language.js';

const en = {
	whichGame: 'Game',
	none: (title: string): string => `Finish a game of ${title}, and your wins, streaks and bests appear here.`,
	play: (title: string): string => `Play ${title}`,
	unreadable: 'The scores cannot be shown, because the browser’s storage is not available.',
	damaged: 'Some stored games cannot be read, and are left out.',
	winRate: 'Win rate',
	wins: 'Wins',
	streak: 'Streak',
	longest: 'Longest streak',
	outOf: (wins: number, games: number): string => `${wins} of ${games}`,
	rules: 'Rules',
	opponent: 'Opponent',
	best: 'Best',
	recent: 'Recent games',
	times: 'Recent winning times',
	practiceHelp:
		'A game with an undo, a hint or the odds is practice, and counts for no rate, streak or best. One that is dropped for a new one counts as a loss, unless you go back and win it.',
	onlineHelp: 'Online games are counted apart, and set no best score or time.',
	replay: 'Replay',
	place: 'Place',
};

const pt: typeof en = {
	whichGame: 'Jogo',
	none: (title) => `Termine uma partida de ${title} para ver aqui suas vitórias, sequências e recordes.`,
	play: (title) => `Jogar ${title}`,
	unreadable: 'Não dá para mostrar o placar, porque o armazenamento do navegador não está disponível.',
	damaged: 'Algumas partidas guardadas não puderam ser lidas e ficaram de fora.',
	winRate: 'Aproveitamento',
	wins: 'Vitórias',
	streak: 'Seguidas',
	longest: 'Maior sequência',
	outOf: (wins, games) => `${wins} de ${games}`,
	rules: 'Regras',
	opponent: 'Adversário',
	best: 'Recorde',
	recent: 'Últimas partidas',
	times: 'Tempos das últimas vitórias',
	practiceHelp:
		'Uma partida com jogada desfeita, dica ou chances é treino, e não conta para vitórias, sequências nem recordes. Uma partida largada por outra conta como derrota, a não ser que você volte e vença.',
	onlineHelp: 'As partidas online são contadas à parte, e não valem recorde.',
	replay: 'Rever',
	place: 'Posição',
};

export const words: Bilingual<typeof en> = { en, pt };
