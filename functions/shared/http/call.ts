import type { Outcome } from '../../../lib/game/rules.js';
import { holdsRoomKey, isRoomKey } from '../../../lib/model/room-key.js';
import { ServiceError } from '../../../lib/model/service-error.js';
import type { TimeZone } from '../../../lib/model/time-zone.js';
import type { Deadline } from '../deadline.js';
import { authorize, type Caller, homeRoom, type Right } from '../operations/access.js';
import { type Common, type Operation, perform } from '../operations/operation.js';
import { holderOf } from '../operations/room-keys.js';
import { sameSecret } from '../operations/same-secret.js';
import type { Runtime, SecretName } from '../runtime/runtime.js';
import { Table } from '../store/table.js';
import { addressOf } from './address.js';
import type { HttpRequest } from './request.js';

/** One request, as a route sees it. Routes reach the table only through `perform`. */
export class Call {
  readonly request: HttpRequest;
  readonly timeZone: TimeZone;
  readonly keepDays: number | null;
  /** A route may replace this to get more time, as a webhook does to move a chat's games. */
  deadline: Deadline;
  /** What the request's log line will say. */
  readonly record: { storeLatencies: number[]; outcomes: Outcome[]; error?: ServiceError } = {
    storeLatencies: [],
    outcomes: [],
  };
  private readonly runtime: Runtime;
  private readonly key: string;
  /** Who is asking. A verified webhook replaces this with the chat user who sent the message. */
  caller: Caller;

  constructor(runtime: Runtime, request: HttpRequest, deadline: Deadline) {
    this.runtime = runtime;
    this.request = request;
    this.timeZone = runtime.timeZone;
    this.keepDays = runtime.keepDays;
    this.deadline = deadline;
    const { authorization = '' } = request.headers;
    this.key = /^\s*Bearer\s+(.+)/i.exec(authorization)?.[1]?.trim() ?? '';
    this.caller = {
      kind: 'visitor',
      access: runtime.access,
      hasStrayRoomKey: holdsRoomKey(authorization),
      hasApiKey: async () => !!this.key && sameSecret(this.key, await this.secret('api-key')),
      // This only picks the wording of a 401, so a failed read must not turn that into a 503.
      isApiKeySet: () => this.secret('api-key').then(Boolean, () => true),
    };
  }

  private get table(): Table {
    return new Table(this.runtime.connection, this.deadline, this.record.storeLatencies);
  }

  get publicUrl(): string | undefined {
    return this.runtime.publicUrl;
  }

  secret(name: SecretName): Promise<string | undefined> {
    return this.runtime.secret(name, this.deadline);
  }

  /** Verifies any room key, and refuses a caller who lacks this right even in their home room. */
  async admit(right: Right): Promise<void> {
    if (right === 'open') return;
    if (isRoomKey(this.key)) this.caller = await holderOf(this.table, this.key);
    await authorize(this.caller, right, { room: homeRoom(this.caller) });
  }

  /** Where people reach the service, without a final slash. */
  address = (): string => addressOf(this.request, this.runtime);

  perform<Input, Output>(
    operation: Operation<Input, Output>,
    input: Input & Common,
  ): Promise<Output> {
    const { table, caller, timeZone, keepDays, address } = this;
    const { outcomes } = this.record;
    return perform({ table, caller, timeZone, keepDays, address, outcomes }, operation, input);
  }

  /** Notes a failure for the log, and returns what the caller may be told of it. */
  report(failure: unknown): ServiceError {
    this.record.error = ServiceError.from(failure);
    return this.record.error;
  }
}
