// This site as a server of tables: its address, its WebSocket, and the links to it.
import { socketUrl } from '../../client/table/links.js';
import { linkTo } from '../../host/protocol.js';
import type { TableState } from '../../host/server-messages.js';
import { pageClock, workerRunner } from '../ports.js';

/** The address of the folder that this page is in. */
export const SITE = new URL('.', location.href).href;

export const tablePorts: TablePorts = {
	dial({ opened, heard, closed }) {
		const socket = new WebSocket(socketUrl(SITE));
		socket.onopen = opened;
		socket.onmessage = ({ data }): void => heard(String(data));
		socket.onclose = closed;
		return socket;
	},
	clock: pageClock,
	runner: workerRunner,
};

/** The link that others open. */
export function tableLink({ id, publicUrl = SITE }: TableState): string {
	return linkTo(publicUrl, id);
}

/** Whether a table's link leads to this device only. */
export function isLoopback({ publicUrl }: TableState): boolean {
	return publicUrl === undefined && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}
