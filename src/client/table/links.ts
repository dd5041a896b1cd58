// Links to tables and addresses of servers, as people paste them.
import { ok, type Result, refuse } from '../../core/result.js';
import { SOCKET_PATH, TABLE_ID } from '../../host/protocol.js';

/** The address of a server's browser version, ending in a slash; or undefined if some text is no such address. */
export function parseServerUrl(text: string): string | undefined {
	const parts = /^(?:(https?):\/\/)?([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?((?:\/[\w.~%-]*)*)(?:\?[^#\s]*)?#?\/?$/i.exec(
		text.trim(),
	);
	if (!parts) return undefined;
	const [, scheme = 'http', host, port = '', path] = parts;
	return `${scheme.toLowerCase()}://${host.toLowerCase()}${port}${path.replace(/\/(index\.html)?$/, '')}/`;
}

/** The server and the table of a link. A chat or a shell may have put quotes, brackets or a full stop round it. */
export function parseLink(text: string): Result<{ server: string; table: string }> {
	const [, address = '', id = ''] = /^[\s"'<(]*(.*?)(?:#|%23)\/table\/([a-z0-9]*)(?:\?.*?)?[\s"'>)./]*$/i.exec(text) ?? [];
	const [server, table] = [parseServerUrl(address), id.toLowerCase()];
	return server && TABLE_ID.test(table) ? ok({ server, table }) : refuse('bad-link', { text });
}

/** The address of a server's WebSocket. */
export function socketUrl(server: string): string {
	return server.replace(/^http/, 'ws') + SOCKET_PATH;
}
