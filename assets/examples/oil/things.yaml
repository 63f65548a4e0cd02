format: 1

shows:
  oily: f0b400

things:
  water:
    like: water
    expires: {oily: [{offer: wet}]}

  amphora:
    model: amphora.glb
    body: {round: [0.44, 0.7], mass: 4, carriable: true, floats: true}
    senses: [impact]
    gains: {struck: [{offer: {buff: oily, reach: 2}}, remove]}
