<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>solver-chase</artifactId>
  <description>Strategies for the pony chase.</description>

  <properties>
    <module.name>org.tiltyard.chase</module.name>
    <tiltyard.jvm>-XX:+UseSerialGC</tiltyard.jvm>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-solver-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-reference</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-solver-api</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
