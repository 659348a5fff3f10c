import { labelsOf } from './labels';

/** What a picture can be of. */
export const THINGS = labelsOf({
  animal: `
    a dog, (a puppy) > dog, a cat, a kitten > cat, a horse, a cow, a bull, a sheep, a goat, a pig,
    a donkey, a rabbit, a squirrel, a mouse, a deer, a fox, a wolf, a bear, a panda, a lion,
    a tiger, a leopard, an elephant, a giraffe, a zebra, a camel, a monkey, a kangaroo, a seal,
    a dolphin, a whale, a shark, a fish, a jellyfish, a crab, a turtle, a snake, a lizard, a frog,
    a spider, a snail, a bird, a duck > bird, a swan > bird, a chicken > bird, an owl > bird,
    an eagle > bird, a parrot > bird, a penguin > bird, a seagull > bird, a pigeon > bird,
    an insect, a butterfly > insect, a bee > insect`,
  plant: `
    a tree, a palm tree, flowers, a rose > flowers, tulips > flowers, a sunflower > flowers,
    a bouquet > flowers, a cactus, a houseplant, leaves, a fern`,
  food: `
    bread, a sandwich, a burger, a pizza, pasta, noodles, rice, sushi, soup, a salad, a steak,
    seafood, fries, cheese, eggs, pancakes, a cake, cookies, a pastry, chocolate, candy, ice cream,
    nuts, spices, fruit, an apple > fruit, a banana > fruit, a lemon > fruit, berries > fruit,
    grapes > fruit, a watermelon > fruit, vegetables, tomatoes, a pumpkin, mushrooms`,
  drink: 'coffee, tea, beer, wine, a cocktail, juice',
  vehicle: `
    a car, a race car > car, a truck, a van, a bus, a train, a tram, a tractor, an excavator,
    a motorcycle, a bicycle, a scooter, a quad bike, a boat, a sailboat > boat, a kayak > boat,
    a ship, an airplane, a helicopter, a hot air balloon, a rocket`,
  building: `
    a house, a skyscraper, a castle, a tower, a cathedral, a lighthouse, a barn, a cabin,
    a factory, a windmill`,
  clothing: `
    a t-shirt, a shirt, a polo shirt, a blouse, a tank top, a sports bra, a sweater, a cardigan,
    a sweatshirt, a hoodie, a jacket, a coat, a vest, a blazer, a suit, a dress,
    a wedding dress, a skirt, pants, jeans > pants, leggings > pants, sweatpants > pants, shorts,
    a swimsuit, pajamas, a bodysuit, socks`,
  shoes: 'sneakers, boots, sandals, high heels, loafers, slippers',
  bag: 'a handbag, a backpack, a duffel bag, a tote bag, a messenger bag, a suitcase',
  jewelry: 'a necklace, a ring, earrings, a bracelet',
  furniture: 'a chair, a table, a desk, a sofa, a bed, a cabinet, a bookshelf, a bench',
  electronics: `
    a phone, a laptop, a tablet, a computer, a keyboard, a television, headphones, (a speaker),
    a camera, a drone, a printer, a game controller, a circuit board`,
  appliance: `
    a refrigerator, an oven, a washing machine, a vacuum cleaner, a blender, a kettle`,
  kitchenware: 'a mug, a plate, a bowl, a frying pan, a knife, cutlery, a teapot',
  tool: 'a hammer, a drill, a wrench, a saw, a shovel, scissors, a paintbrush',
  toy: 'a teddy bear, a doll, (building blocks), a puzzle, a kite',
  music: 'a guitar, a piano, a violin, drums, a trumpet, a saxophone, a microphone',
  fitness: `
    dumbbells, a yoga mat, an exercise ball, a foam roller, a jump rope, a resistance band,
    a treadmill`,
  cosmetics: 'lipstick, perfume, nail polish, face cream, shampoo',
  other: `
    a hat, a cap > hat, a beanie > hat, a helmet, a scarf, gloves, a belt, a necktie, a wallet,
    a watch, glasses, sunglasses, an umbrella, a mask, a lamp, a candle, a vase, a mirror, a clock,
    a rug, a cushion, a blanket, a towel, curtains, a basket, a bottle, a water bottle, a jar,
    a tin can, a box, a gift, soap, a book, a notebook, a pen, a newspaper, a magazine, a map,
    handwriting, a document, a receipt, a menu, a poster, a sign, a label, a barcode, money, keys,
    a flag, balloons, soap bubbles, a ball, a frisbee, a stick, a racket, a skateboard,
    a surfboard, a tent, a stroller, a swing, a slide, (a trampoline), a chessboard, playing cards,
    a robot, a statue, a painting, graffiti, a fountain, a bridge, a door, a window, stairs,
    a fence, a brick wall, rocks, a seashell, a campfire, fireworks, a christmas tree,
    solar panels, a wind turbine, the moon, stars, a planet, clouds, a rainbow, lightning,
    a sunset`,
});
