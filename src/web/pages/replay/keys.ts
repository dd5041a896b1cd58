// The keys of a replay.
import type { ReplayIntent, ReplayModel } from '../../../client/replay/model.js';
import { isShortcut } from '../../boards/grid-cursor.js';

/** The intent of each key. `=` shares its key with `+`. */
const INTENTS: Readonly<Record<string, ReplayIntent>> = {
	ArrowLeft: { type: 'step', by: -1 },
	ArrowRight: { type: 'step', by: 1 },
	ArrowUp: { type: 'step-to-mark', by: -1, wrap: true },
	ArrowDown: { type: 'step-to-mark', by: 1, wrap: true },
	Home: { type: 'go', ply: 0 },
	End: { type: 'go', ply: Number.POSITIVE_INFINITY },
	' ': { type: 'toggle' },
	'+': { type: 'speed', by: 1 },
	'=': { type: 'speed', by: 1 },
	'-': { type: 'speed', by: -1 },
};

/** The keys that the page itself acts on: C takes over, as the terminal's T is a board's own key here, and A opens the review. */
type PageKeys = Partial<Readonly<Record<'c' | 'a', () => void>>>;

/** Acts on a key, unless it belongs to the browser, to a button, or to the board, whose cells can still be read one by one. */
export function handleKey(event: KeyboardEvent, replay: ReplayModel, pageKeys: PageKeys = {}): void {
	const { key, target } = event;
	if (event.defaultPrevented || isShortcut(event)) return;
	if (key === ' ' && target instanceof HTMLButtonElement) return;
	if (key === 'c' || key === 'a') pageKeys[key]?.();
	else if (Object.hasOwn(INTENTS, key)) replay.send(INTENTS[key]);
	else return;
	event.preventDefault();
}
