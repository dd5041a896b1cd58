// Events of the whole page, for as long as a component is on it.
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The window's events, and the document's own that says when the tab is hidden or shown. */
type PageEvents = WindowEventMap & { visibilitychange: Event };

/** Listens to an event, always with the listener of the latest drawing. */
export function useWindowEvent<Type extends keyof PageEvents>(type: Type, listener: (event: PageEvents[Type]) => void): void {
	const latest = useRef(listener);
	latest.current = listener;
	useLayoutEffect(() => {
		const listen = (event: Event): void => latest.current(event as PageEvents[Type]);
		const target = type === 'visibilitychange' ? document : window;
		target.addEventListener(type, listen);
		return () => target.removeEventListener(type, listen);
	}, [type]);
}
