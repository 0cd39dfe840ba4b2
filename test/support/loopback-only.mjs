// Ends the process before it connects to, or looks up, any host but loopback.
import { Socket } from 'node:net';

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [{ host }] = args.flat();
  if (host === '127.0.0.1') return connect.apply(this, args);
  console.error(`This process may not connect to ${host}.`);
  process.exit(70);
};
