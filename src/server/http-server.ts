// The HTTP server: starting to listen, and stopping.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { SocketServer } from './socket-server.js';

/** How long the answers that are under way get to finish once the server is told to stop. */
const GRACE_MS = 1000;

/** The connections that are taken beyond the WebSockets' limit: for pages, and to tell the rest that the server is full. */
const SPARE_CONNECTIONS = 2000;

export interface HttpServer {
	/** The address and the port that it took. */
	readonly at: AddressInfo;
	/** Stops listening, and waits until every connection has ended. */
	stop(): Promise<void>;
}

/** Closes a server. A browser opens connections that it may never use, so those left after the grace are cut. */
async function stop(server: Server): Promise<void> {
	const timer = setTimeout(() => server.closeAllConnections(), GRACE_MS);
	server.close();
	await once(server, 'close');
	clearTimeout(timer);
}

/** Serves an app and its WebSockets. It fails with the system's error if it cannot listen there. */
export async function listen(app: Hono, host: string, port: number, sockets: SocketServer): Promise<HttpServer> {
	const server = createServer(getRequestListener(app.fetch));
	server.maxConnections = sockets.services.limits.connections + SPARE_CONNECTIONS;
	server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
	await once(server.listen(port, host), 'listening');
	return { at: server.address() as AddressInfo, stop: () => stop(server) };
}
