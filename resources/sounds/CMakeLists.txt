# Made by `python3 -m tools.sounds`.
noripan_resources(resources_sounds PREFIX /sounds
    FILES
        ball.wav blueribbons.wav bomb.wav card.wav chat.wav clear.wav draw.wav flip.wav go.wav
        godori.wav grassribbons.wav jjok.wav key.wav loss.wav out.wav ppeok.wav redribbons.wav
        refusal.wav shake.wav shuffle.wav steal.wav stone.wav stop.wav strike.wav sweep.wav
        tile.wav ttadak.wav turn.wav waiting.wav win.wav
)
