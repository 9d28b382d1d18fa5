<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>solver-judge</artifactId>
  <description>Suites, referees, shrinking and grading.</description>

  <properties>
    <tiltyard.forks>2</tiltyard.forks>
    <module.name>org.tiltyard.judge</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-runner</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-naive</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-jump</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-chase</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-solver-api</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
