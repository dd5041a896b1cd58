// The Web Worker in which computer players and the coach think.
import { createBirpc } from 'birpc';
import type { Runner } from '../host/ports.js';
import { runJob } from '../host/tasks.js';

createBirpc<object, Runner>(
	{ run: runJob },
	{ post: (message) => postMessage(message), on: (receive) => addEventListener('message', ({ data }) => receive(data)) },
);
