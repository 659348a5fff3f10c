export const WEBHOOK_RECEIVER = {
  JavaScript: `import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { verifyWebhook } from '@stillroom/sdk';

const { STILLROOM_WEBHOOK_SECRET: secret, PORT = 3000 } = process.env;

createServer(async (request, response) => {
  let event;
  try {
    event = await verifyWebhook(await buffer(request), request.headers, secret);
  } catch (error) {
    console.error(error.message);
    return response.writeHead(400).end();
  }
  console.log(event.type, event.data.id ?? '');
  response.writeHead(204).end();
}).listen(PORT, '127.0.0.1');`,
  Python: `import os
from http.server import BaseHTTPRequestHandler, HTTPServer

from stillroom import WebhookVerificationError, verify_webhook

secret = os.environ["STILLROOM_WEBHOOK_SECRET"]

class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            event = verify_webhook(body, self.headers, secret)
        except WebhookVerificationError as error:
            return self.send_error(400, str(error))
        print(event["type"], event["data"].get("id", ""), flush=True)
        self.send_response(204)
        self.end_headers()

HTTPServer(("127.0.0.1", int(os.environ.get("PORT", 3000))), Receiver).serve_forever()`,
};
