import { passline } from './processes.js';
import { KEY, startService } from './service.js';

/** The environment in which a command line is this service's operator. */
export const operating = ({ url }) => ({ PASSLINE_URL: url, PASSLINE_API_KEY: KEY });

/** A private service, and `run` for its operator's command lines. */
export async function operated(options) {
  const service = await startService({ access: 'private', ...options });
  const env = operating(service);
  return { ...service, env, run: (line, more) => passline(line.split(' '), { ...env, ...more }) };
}
