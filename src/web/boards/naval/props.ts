// What every part of the Batalha Naval board is given, and the status line that they share.
import { useLayoutEffect } from 'preact/hooks';
import type { NavalEvent } from '../../../games/naval/events.js';
import type { NavalMove } from '../../../games/naval/notation.js';
import type { NavalView } from '../../../games/naval/rules.js';
import type { BoardProps } from '../board.js';

export type NavalProps = BoardProps<NavalView, NavalMove, NavalEvent>;

/** Puts a prompt in the place of the narrator's, for as long as the component is shown. */
export function usePrompt({ onPrompt }: NavalProps, prompt: string | undefined): void {
	useLayoutEffect(() => {
		onPrompt?.(prompt);
		return () => onPrompt?.(undefined);
	}, [prompt]);
}
