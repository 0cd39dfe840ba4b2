import type { Button, KnownBlock, SectionBlock } from '@slack/types';
import { codeBlock, type Reply, replyText } from '../reply.js';

/**
 * Users' names go in plain text, because mrkdwn has no way to escape a "*" or "_". Other lines
 * hold no such name, and need mrkdwn for the sender's mention and for links.
 */
function sections(reply: Reply): SectionBlock[] {
  const { lines, firstLineWithNames = lines.length, scores } = reply;
  const texts: SectionBlock['text'][] = [
    { type: 'mrkdwn', text: lines.slice(0, firstLineWithNames).join('\n'), verbatim: true },
    { type: 'plain_text', text: lines.slice(firstLineWithNames).join('\n'), emoji: false },
    { type: 'mrkdwn', text: scores ? codeBlock(scores) : '', verbatim: true },
  ];
  return texts.flatMap((text) => (text?.text ? { type: 'section', text, expand: true } : []));
}

export function slackMessage(reply: Reply): object {
  const blocks: KnownBlock[] = sections(reply);
  const elements = (reply.buttons ?? []).map(
    ({ id, label }): Button => ({
      type: 'button',
      action_id: id,
      text: { type: 'plain_text', text: label },
    }),
  );
  if (elements.length > 0) blocks.push({ type: 'actions', elements });
  return {
    response_type: reply.audience === 'channel' ? 'in_channel' : 'ephemeral',
    replace_original: false,
    // For notifications, which do not show blocks.
    text: replyText(reply),
    mrkdwn: false,
    blocks,
  };
}

export async function postToSlack(url: string, message: object, limitMs: number): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    // A kept-alive connection could be dead by the next button press, and this POST is not retried.
    headers: { 'content-type': 'application/json', connection: 'close' },
    body: JSON.stringify(message),
    redirect: 'error',
    signal: AbortSignal.timeout(limitMs),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`Slack answered a reply with ${response.status}`);
}
