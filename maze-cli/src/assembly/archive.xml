<?xml version="1.0" encoding="UTF-8"?>
<!-- All that runs Tiltyard with only a JDK. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>../tiltyard</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>target/tiltyard.jar</source>
    </file>
    <file>
      <source>target/tiltyard-completion.bash</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>tiltyard.cmd</include>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>target/lib</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
