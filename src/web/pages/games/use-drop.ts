import { useState } from 'preact/hooks';
import { useWindowEvent } from '../../use-event.js';

/** Takes the files that are dropped anywhere on the page, and says whether some are being held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
	const [held, setHeld] = useState(false);
	const handle = (event: DragEvent): void => {
		if (!event.dataTransfer?.types.includes('Files')) return;
		// Otherwise the browser would leave the page, to show the file.
		event.preventDefault();
		setHeld(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
		if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
	};
	useWindowEvent('dragover', handle);
	useWindowEvent('dragleave', handle);
	useWindowEvent('drop', handle);
	return held;
}
