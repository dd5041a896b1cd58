// A board's cursor is drawn only for someone who uses the keys. `:focus-visible` cannot tell that of a grid that took the focus.
import { useState } from 'preact/hooks';

/** The attributes that keep a grid's `data-keyed` true from a key until the next press of a pointer. */
interface KeyedProps {
	readonly 'data-keyed': boolean;
	onKeyDownCapture(): void;
	onKeyUpCapture(event: KeyboardEvent): void;
	onPointerDownCapture(): void;
}

/** The keys that are let go after a click that they were held for. */
const MODIFIERS = ['Shift', 'Control', 'Meta'];

/** Those attributes, for one grid. A key that brings the focus here only comes up on it. */
export function useKeyed(): KeyedProps {
	const [keyed, setKeyed] = useState(false);
	return {
		'data-keyed': keyed,
		onKeyDownCapture: () => setKeyed(true),
		onKeyUpCapture: ({ key }) => MODIFIERS.includes(key) || setKeyed(true),
		onPointerDownCapture: () => setKeyed(false),
	};
}
