/** Model-labelled: images that show words, each with one of them that is easy to see. */
export const WORD_IN: Record<
  'Screens and diagrams' | 'Photos and artwork',
  Record<string, string>
> = {
  'Screens and diagrams': {
    'sdp-mint.png': 'client',
    'sdp-pastebin.png': 'balancer',
    'sdp-scaling_aws.png': 'queue',
    'sdp-scaling_aws_1.png': 'server',
    'sdp-scaling_aws_4.png': 'cache',
    'sdp-scaling_aws_5.png': 'memory',
    'sdp-scaling_aws_6.png': 'worker',
    'sdp-twitter.png': 'timeline',
    'sylius-sylius_order_checkout.png': 'completed',
    'sylius-sylius_order_shipping.png': 'cancelled',
    'sylius-sylius_product_review.png': 'rejected',
    'gnome-shell-appts.png': 'september',
    'gnome-shell-workspaces.png': 'search',
    'sylius-admin_return_request_show.png': 'product',
    'sylius-api_platform_authentication_response.png': 'response',
    'sylius-channel.png': 'channel',
    'sylius-container_debug_supplier_translation.png': 'supplier',
    'sylius-create-from-scratch.png': 'project',
    'sylius-generating_entity.png': 'generator',
    'sylius-new_payment_method.png': 'payment',
    'sylius-paypal_express_checkout.png': 'delivery',
    'sylius-platform-sh-deployed-application.png': 'latest',
    'sylius-sylius_logo_locate.png': 'block',
    'sylius-sylius_template_events_metrics.png': 'rendered',
    'sylius-zone-creation.png': 'members',
  },
  'Photos and artwork': {
    'book-beside-flowers.jpg': 'dost',
    'craft-beer.jpg': 'seasonal',
    'kait-herzog-8242.jpg': 'colorado',
    'pop-kate-hazen-unleash-your-robot.png': 'potential',
    'godot-3d_lights_and_shadows.webp': 'shadow',
    'godot-3d_particles.png': 'previous',
    'godot-decals.png': 'linear',
    'godot-soft_body_physics.webp': 'previous',
    '2cf630a8-cb6b-48df-9d16-f6d69ed38ffe.jpg': 'boys',
    '427d9739-ea21-4885-b9c2-31ccde4af5f0.jpg': 'bullet',
    '9e523581-4e18-4d4f-bc1c-a8708b3c5d50.jpg': 'just',
    'd378d693-740b-4304-be42-d44c057e92ac.jpg': 'france',
  },
};

/** Handwriting or single letters: neither a word to find, nor free of text. */
export const UNCLEAR = /^(handwritten-notes|rt-fig-)/;
