// Trouble with the browser's storage. It is told once, and the game goes on.
import { signal } from '@preact/signals';
import type { Bilingual } from '../../core/language.js';

/** The browser gives no storage, it has no room left, or what it holds belongs to a newer Recreio. */
export type TroubleKind = 'refused' | 'full' | 'newer';

/** The first trouble of this visit. */
export const storageTrouble = signal<TroubleKind | undefined>(undefined);

export const troubleWords: Bilingual<Record<TroubleKind, string>> = {
	en: {
		refused: 'This browser is not letting Recreio save. You can play on, but closing the page may lose the game.',
		full: 'There is no room left to save. You can play on; saving resumes once some space is free.',
		newer: 'Your games belong to a newer Recreio, and are untouched. Reload to update; until then nothing is saved.',
	},
	pt: {
		refused: 'Este navegador não está deixando o Recreio salvar. Dá para jogar, mas fechar a página pode perder a partida.',
		full: 'Não há mais espaço para salvar. Dá para jogar; a partida volta a ser salva quando houver espaço.',
		newer: 'Suas partidas são de um Recreio mais novo e estão intactas. Recarregue para atualizar; até lá, nada é salvo.',
	},
};

/** The kinds that have an error of their own, by its name. */
const KINDS: Readonly<Record<string, TroubleKind>> = { QuotaExceededError: 'full', VersionError: 'newer' };

/** The kind of trouble that an error stands for. */
export function troubleOf(error: unknown): TroubleKind {
	return KINDS[(error as Error | undefined)?.name ?? ''] ?? 'refused';
}

/** Notes that the storage failed, and says how. */
export function reportTrouble(error?: unknown): TroubleKind {
	const kind = troubleOf(error);
	storageTrouble.value ??= kind;
	return kind;
}
