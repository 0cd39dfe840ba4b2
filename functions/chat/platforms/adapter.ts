import * as z from 'zod/mini';
import type { Platform } from '../../../lib/model/names.js';
import type { Call } from '../../shared/http/call.js';
import type { HttpRequest } from '../../shared/http/request.js';
import type { HttpResponse } from '../../shared/http/response.js';
import type { Message } from '../commands/command.js';
import type { Reply, Style } from '../reply.js';

/** A message from a platform. An adapter may add what it needs to address the reply. */
export interface Delivery extends Pick<Message, 'text' | 'isPicked' | 'overheardBy'> {
  /** The workspace, server or chat. */
  placeId: string;
  userId: string | null;
  /** The user's names, best first. */
  names: (string | null | undefined)[];
  /** The platform's id for the message, which stays the same when it is delivered again. */
  deliveryId: string | undefined;
  /** True in a direct message whose room's name does not show that it is one. */
  isAlone?: boolean;
}

/** A notice that a chat has a new id, as when a Telegram group becomes a supergroup. */
export interface Move {
  placeId: string;
  movedTo: string;
}

export interface Adapter<Delivered extends Delivery = Delivery> {
  platform: Platform;
  styleFor(delivery: Delivered): Style;
  prove(request: HttpRequest, secret: string): boolean;
  /** The message in a request or, for a ping or a thing to ignore, the response to it. */
  read(request: HttpRequest, secret: string): Delivered | Move | HttpResponse;
  render(reply: Reply, delivery: Delivered, call: Call): Promise<HttpResponse> | HttpResponse;
}

/** A platform's id for a user or a place, fit to be a player or part of a room's name. */
export const platformId = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** A user's name. A value that is not text counts as no name, so that it never stops a game. */
export const anyName = z.catch(z.nullish(z.string()), undefined);
