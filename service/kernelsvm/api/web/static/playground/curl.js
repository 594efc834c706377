// A training request as a command for a POSIX shell.

import { address, apiKey } from "../shared/api.js";

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** The body is a here-document: it may be longer than an argument can be, and the shell leaves it alone. */
export function curlCommand(request) {
  // The key itself stays off the screen and out of the shell's history.
  const key = apiKey() ? ' -H "Authorization: Bearer $API_KEY"' : "";
  const body = JSON.stringify({ model: "from-playground", ...request });
  return `curl -s ${quoted(address("train"))}${key} \\\n  --data-binary @- <<'END'\n${body}\nEND\n`;
}
