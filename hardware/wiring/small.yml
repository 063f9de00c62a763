# The small build. The encoder's sockets are numbered as moontable.txt counts its buttons.
options: {fontname: DejaVu Sans, color_mode: full}

connectors:
  PI_USB:
    type: Raspberry Pi
    pinlabels: [USB, USB]
  ENCODER:
    type: USB arcade encoder
    pinlabels: [button 1, button 2, button 3, button 4, button 5, button 6, USB]
  SPEAKER: {type: USB speaker, style: simple}
  SEAT1: {type: "Seat 1: near side, red heart", style: simple}
  SEAT3: {type: "Seat 3: left end, yellow star", style: simple}
  SEAT4: {type: "Seat 4: far side, green leaf", style: simple}
  SEAT6: {type: "Seat 6: right end, orange fish", style: simple}
  PI:
    type: Raspberry Pi header
    notes: Odd pins are the inner row, from the card's end.
    pins: [1, 3, 9, 5, 23, 25]
    pinlabels: [3V3, GPIO2, GND, GPIO3, GPIO11, GND]
  LEVER_A: {type: Lever connector A, style: simple}
  LEVER_B: {type: Lever connector B, style: simple}
  POWER_BUTTON:
    type: On and off button
    pinlabels: ["NO", COM]
  CLOCK:
    type: DS3231 module
    pinlabels: [3V3, SDA, SCL, NC, GND]
    notes: In the cell's holder

cables:
  ENCODER_USB: &ready_made {wirecount: 1, length: 1, colors: [BK], show_wirecount: false, show_wirenumbers: false}
  SPEAKER_USB: *ready_made
  LEAD1: *ready_made
  LEAD3: *ready_made
  LEAD4: *ready_made
  LEAD6: *ready_made
  JUMPERS: {category: bundle, type: Jumper wires, length: 0.4, colors: [GN, WH, BK]}
  POWER_LEAD: {category: bundle, length: 1, gauge: 24 AWG, colors: [WH, BK]}
  CLOCK_LEAD: {category: bundle, type: Jumper wires, length: 0.4, colors: [RD, BU, BK, YE]}

connections:
  - [PI_USB: 1, SPEAKER_USB: 1, SPEAKER: 1]
  - [PI_USB: 2, ENCODER_USB: 1, ENCODER: 7]
  - [ENCODER: 1, LEAD1: 1, SEAT1: 1]
  - [ENCODER: 3, LEAD3: 1, SEAT3: 1]
  - [ENCODER: 4, LEAD4: 1, SEAT4: 1]
  - [ENCODER: 6, LEAD6: 1, SEAT6: 1]
  - [PI: 5, JUMPERS: 1, LEVER_A: 1]
  - [PI: 23, JUMPERS: 2, LEVER_A: 1]
  - [PI: 25, JUMPERS: 3, LEVER_B: 1]
  - [LEVER_A: 1, POWER_LEAD: 1, POWER_BUTTON: 1]
  - [LEVER_B: 1, POWER_LEAD: 2, POWER_BUTTON: 2]
  - [PI: [1, 3, 9], CLOCK_LEAD: [1-3], CLOCK: [1, 2, 5]]
  - [LEVER_A: 1, CLOCK_LEAD: 4, CLOCK: 3]
