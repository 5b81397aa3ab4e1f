<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>ui::kit</name>
    <message>
        <source>MMM d</source>
        <extracomment>A date format: MMM is the month&apos;s short name, and d the day.</extracomment>
        <translation>M월 d일</translation>
    </message>
</context>
<context>
    <name>ui::kit::Panel</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>ui::kit::StatisticsView</name>
    <message>
        <source>Level</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>패</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>무</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>단계별 전적</translation>
    </message>
</context>
</TS>
